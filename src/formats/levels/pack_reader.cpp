#include "formats/levels/pack_reader.hpp"

#include <algorithm>
#include <utility>

namespace fewest::formats {
namespace {

const Json::object_t& members_of(const Json& object) { return object.get_ref<const Json::object_t&>(); }

bool is_list_of_objects(const Json& value) { return value.is_array() && !value.empty() && value[0].is_object(); }

}  // namespace

void PackReader::open() {
    scanner_ = Scanner(input_);
    started_ = false;
}

bool PackReader::next() {
    if (!found_.empty()) found_.pop_front();
    if (found_.empty() && read_document()) find_levels(document_.root(), {});
    return !found_.empty();
}

bool PackReader::read_document() {
    if (in_array_) {
        scanner_.skip_gap();
        in_array_ = !scanner_.take_if(']');
        if (in_array_ && !scanner_.take_if(',')) scanner_.fail_expecting("',' or ']'");
    }
    if (!in_array_ && std::exchange(started_, true)) {
        do scanner_.skip_spaces();
        while (scanner_.take_if(',') || scanner_.skip_comment());
        if (scanner_.at_line_end()) return scanner_.take(), false;
        if (!among(U"[{", scanner_.peek())) scanner_.fail_expecting("the end of the line after the JSON");
    }
    scanner_.skip_gap();
    if (!in_array_ && scanner_.take_if('[')) in_array_ = (scanner_.skip_gap(), true);
    if (scanner_.peek() != '{') scanner_.fail_expecting("a level: an object with a grid");
    document_.read_json(scanner_);
    return true;
}

bool PackReader::has_key(const Json& object, std::string_view keys) const {
    const Json::object_t& members = members_of(object);
    return std::any_of(members.begin(), members.end(), [&](const auto& member) {
        const std::string_view key = names_.key_of(member.first);
        // Games count their points, and have a colour called black.
        return !key.empty() && is_one_of(key, keys) && (key == "grid" || member.second.is_array());
    });
}

bool PackReader::holds_levels(const Json& value) const {
    if (value.is_object() && has_key(value, "grid black points edges")) return true;
    return value.is_structured() &&
           std::any_of(value.begin(), value.end(), [this](const Json& part) { return holds_levels(part); });
}

void PackReader::find_levels(const Json& value, Found around) {
    if (value.is_array()) {
        for (const Json& item : value) find_levels(item, around);
        return;
    }
    if (!value.is_object()) {
        document_.placing(value, [&] {
            throw BadValue(value, "found " + describe_value(value) + ", expected a level: an object with a grid");
        });
    }
    // Levels are in lists. Only if there is none may they be the members themselves.
    const auto is_inner = [&](const auto& member, bool as_list) {
        return member.second.is_array() == as_list && names_.key_of(member.first).empty() &&
               !names_.is_ignored(member.first) && holds_levels(member.second);
    };
    const Json::object_t& members = members_of(value);
    const auto has_inner = [&](bool as_list) {
        return !has_key(value, "grid black points") &&
               std::any_of(members.begin(), members.end(),
                           [&](const auto& member) { return is_inner(member, as_list); });
    };
    const bool has_lists = has_inner(true);
    const bool has_members = !has_lists && has_inner(false);
    const bool has_grid = has_key(value, "grid");
    const bool is_empty_world = value.contains("levels") && value["levels"] == Json::array();
    if (is_empty_world && !has_grid && !has_lists && &value != &document_.root()) return;
    std::vector<const Json*> inner;
    Fields own;
    for (const auto& member : members) {
        const auto& [name, part] = member;
        const bool is_other_board = is_one_of(names_.key_of(name), "black points") && (has_grid || !part.is_array());
        if (has_lists ? is_inner(member, true)
                      : has_members && part.is_object() && names_.key_of(name).empty() && !names_.is_ignored(name)) {
            inner.push_back(&part);
        } else
            try {
                is_other_board ? note_stranger(name) : add_member(name, part, own);
            } catch (const BadValue& fault) {
                if (!around.fault) around.fault = fault;
            }
    }
    if (own("pattern") != nullptr || own("buttons") != nullptr)
        std::erase_if(around.fields, [](const auto& field) { return is_one_of(field.first, "pattern buttons"); });
    for (const auto& [key, part] : own) {
        if (inner.empty() || !is_one_of(key, "name par")) around.fields[key] = part;
    }
    for (const Json* part : inner) find_levels(*part, around);
    if (!inner.empty()) return;
    around.object = &value;
    if (!has_key(value, "grid black points edges")) around.fault = lacks_board(value);
    found_.push_back(std::move(around));
}

void PackReader::add_member(const std::string& name, const Json& value, Fields& own) {
    const std::string_view key = names_.key_of(name);
    if (!key.empty() && !own.emplace(key, &value).second) {
        throw BadValue(value, fmt::format("found the key {} again, expected it once", quote(name)));
    }
    if (!key.empty() || names_.is_ignored(name)) return;
    names_.require_harmless(name, value);
    note_stranger(name);
}

void PackReader::note_stranger(const std::string& name) {
    constexpr std::size_t most_named = 100;
    if (strangers_.empty()) first_stranger_line_ = document_.extent_of(document_.root()).position.line;
    const std::string quoted = quote(name);
    if (strangers_.size() < most_named && std::find(strangers_.begin(), strangers_.end(), quoted) == strangers_.end())
        strangers_.push_back(quoted);
}

void PackReader::finish_notes() {
    if (strangers_.empty()) return;
    input_.note(first_stranger_line_,
                fmt::format("ignored the key{} {}", strangers_.size() > 1 ? "s" : "", fmt::join(strangers_, ", ")));
}

BadValue PackReader::lacks_board(const Json& object) const {
    std::vector<std::string> names;
    std::string list = "KEY";
    for (const auto& [name, part] : members_of(object)) {
        if (list == "KEY" && part.is_array() && names_.key_of(name).empty()) list = printable(name.substr(0, 60));
        if (names.size() < 20) names.push_back(quote(name));
    }
    // In a pack, the keys of its levels are the likelier ones to want a name.
    const auto inner = std::find_if(object.begin(), object.end(), is_list_of_objects);
    if (inner != object.end() && &object == &document_.root() && !in_array_) return lacks_board((*inner)[0]);
    const bool of_taps = !names_.key_of(names_.name_of("black")).empty();
    return {
        object,
        fmt::format(
            "found an object with {}{}, expected a level with {}; --keys grid={} names its rows, and --keys {}={} {}",
            names.empty() ? "no keys" : "the keys ", fmt::join(names, ", "), quote(names_.name_of("grid")), list,
            of_taps ? "black" : "points", list, of_taps ? "a list of its black tiles" : "its positions")};
}

}  // namespace fewest::formats
