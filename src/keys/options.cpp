// Options as a JSON object, or as a shell's words, on their way to the table's setters.
#include <algorithm>
#include <charconv>

#include "keys/table.hpp"

namespace fewest::keys {
namespace {

template <class Request>
void set_members(Request& request, const Json& options, std::string_view skipped, std::string_view puzzle) {
    std::map<std::string, const Json*> values;
    for (const auto& [name, value] : options.get_ref<const Json::object_t&>()) {
        const std::string key = spelled_as_key(name);
        const auto takes_it = [&](const Entry& entry) { return entry.key.name == key && entry.serves(request); };
        if (formats::is_one_of(key, skipped) || value.is_null()) continue;
        if (std::none_of(table().begin(), table().end(), takes_it) || values.contains(key)) {
            throw std::invalid_argument(
                fmt::format("found the option {}, expected one that {} has, once", formats::quote(name), puzzle));
        }
        values.emplace(key, &value);
    }
    for (const Entry& entry : table()) {
        const auto value = values.find(std::string(entry.key.name));
        if (value != values.end() && entry.serves(request)) entry.set(request, *value->second);
    }
}

std::vector<std::string_view> parts_of(std::string_view text, std::string_view joint) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(joint); end != std::string_view::npos; end = text.find(joint)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + joint.size());
    }
    parts.push_back(text);
    return parts;
}

// Text that is not of its key's type stays a string, for the setter to refuse or to know as a word.
Json value_of_text(KeyType type, std::string_view text) {
    const std::vector<std::string_view> ends = parts_of(text, "..");
    if (ends.size() == 2 && (type == KeyType::whole || type == KeyType::size)) {
        return Json::array({value_of_text(type, ends[0]), value_of_text(type, ends[1])});
    }
    std::uint64_t whole = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
    const std::vector<std::string_view> sides = parts_of(text, text.find('X') == std::string_view::npos ? "x" : "X");
    Json pairs = Json::object();
    switch (type) {
        case KeyType::flag: return true;
        case KeyType::whole: return error == std::errc{} && end == text.data() + text.size() ? Json(whole) : Json(text);
        case KeyType::number:
            return formats::decimal_in(text) ? Json(formats::decimal_in(text).value_or(0)) : Json(text);
        case KeyType::names: return parts_of(text, ",");
        case KeyType::size:
            if (sides.size() != 2) return text;
            return Json::array({value_of_text(KeyType::whole, sides[0]), value_of_text(KeyType::whole, sides[1])});
        case KeyType::pairs:
            for (const std::string_view pair : parts_of(text, ",")) {
                const std::size_t equals = pair.find('=');
                if (equals == 0 || equals == std::string_view::npos) return text;
                pairs.get_ref<Json::object_t&>().emplace_back(pair.substr(0, equals), pair.substr(equals + 1));
            }
            return pairs;
        default: return text;
    }
}

template <class Request>
void set_from_text(Request& request, const Key& key, std::string_view text) {
    for (const Entry& entry : table()) {
        if (entry.key.name == key.name && entry.key.group == key.group && entry.serves(request)) {
            return entry.set(request, value_of_text(key.type, text));
        }
    }
    throw std::invalid_argument(
        fmt::format("found the key {}, expected an option of this puzzle", formats::quote(key.name)));
}

template <class Request>
Request request_in(std::string_view json) {
    formats::Document document;
    read_request(json, document);
    Request request;
    set_options(request, document.root());
    return request;
}

}  // namespace

std::string spelled_as_key(std::string_view name) {
    std::string key(name);
    for (char& letter : key) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return key == "colors" ? "colours" : key;
}

void set_options(taps::Request& request, const Json& options, std::string_view skipped) {
    set_members(request, options, skipped, "taps");
}

void set_options(removals::Request& request, const Json& options, std::string_view skipped) {
    set_members(request, options, skipped, "removals");
}

void read_request(std::string_view text, formats::Document& document) try {
    formats::TextInput input(source_of(text));
    formats::Scanner scanner(input);
    scanner.skip_gap();
    if (scanner.peek() != '{') scanner.fail_expecting("an object");
    document.read_json(scanner);
    scanner.skip_gap();
    if (!input.at_end()) scanner.fail_expecting("nothing after the object");
} catch (const InputError& error) {
    // A line and a column would be taken for a place in the board.
    throw std::invalid_argument(fmt::format("{} (in the request)", formats::cause_of(error)));
}

}  // namespace fewest::keys

namespace fewest {

std::vector<Key> keys_of(Puzzle puzzle) {
    std::vector<Key> found;
    for (const keys::Entry& entry : keys::table()) {
        if (entry.key.puzzle.value_or(puzzle) == puzzle) found.push_back(entry.key);
    }
    return found;
}

taps::Request taps::request_of(std::string_view json) { return keys::request_in<Request>(json); }
removals::Request removals::request_of(std::string_view json) { return keys::request_in<Request>(json); }

void taps::set_option(Request& request, const Key& key, std::string_view text) {
    keys::set_from_text(request, key, text);
}

void removals::set_option(Request& request, const Key& key, std::string_view text) {
    keys::set_from_text(request, key, text);
}

}  // namespace fewest
