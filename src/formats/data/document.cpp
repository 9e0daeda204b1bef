#include "formats/data/document.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <utility>

namespace fewest::formats {
namespace {

constexpr std::size_t deepest_nesting = 32;
constexpr std::size_t most_values = 40'000'000;

// In the order of the text, until `visit` returns true.
template <class Visit>
bool any_part(const Json& value, const Visit& visit) {
    if (visit(value)) return true;
    const auto in_item = [&visit](const Json& item) { return any_part(item, visit); };
    return value.is_structured() && std::any_of(value.begin(), value.end(), in_item);
}

}  // namespace

// Feeds the parser a byte at a time, so that it reads nothing past the value, and adds what it finds to the document.
class Document::Events {
public:
    Events(Document& document, Scanner& scanner, std::uint64_t most_bytes)
        : document_(document), scanner_(scanner), most_bytes_(most_bytes), start_(scanner.offset()) {}

    struct Bytes {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        Events* events;
        char operator*() const { return *events->next_; }
        Bytes& operator++() { return ++events->next_, *this; }
        bool operator!=(const Bytes& /*end*/) const { return events->next_ != events->end_ || events->fetch(); }
    };

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& text) { return add(std::move(text)); }
    static bool binary(Json::binary_t& /*bytes*/) { return false; }
    bool start_array(std::size_t /*size*/) { return add(Json::array()); }
    bool end_array() { return document_.close(), awaits_token_ = true; }
    bool key(std::string& name) { return document_.key_ = std::move(name), awaits_token_ = true; }

    bool start_object(std::size_t /*size*/) {
        token_ = {scanner_.position().line, scanner_.position().column - 1};
        open_objects_.push_back(document_.extents_.size());
        document_.extents_.push_back({token_, scanner_.offset() - 1});
        add(Json::object());
        // Growing would copy the members, since their keys are constant.
        document_.innermost().get_ref<Json::object_t&>().reserve(8);
        return true;
    }

    bool end_object() {
        document_.extents_[open_objects_.back()].end = scanner_.offset();
        open_objects_.pop_back();
        return end_array();
    }

    bool parse_error(std::size_t /*bytes*/, const std::string& /*token*/, const Json::exception& error) {
        std::string_view why = error.what();
        why.remove_prefix(why.find(" - ") != std::string_view::npos ? why.find(" - ") + 3 : why.find("] ") + 2);
        const bool ended = last_ == Scanner::end_of_input;
        fail(ended || awaits_token_ ? scanner_.position() : token_, "found {}, expected valid JSON ({})",
             ended ? "the end of the input" : describe(first_),
             printable(why.substr(0, why.find("; last read")).substr(0, 100)));
    }

private:
    bool add(Json value) { return document_.add(std::move(value), token_), awaits_token_ = true; }

    bool fetch() {
        const Position position = scanner_.position();
        last_ = scanner_.take();
        if (last_ == Scanner::end_of_input) return false;
        if (scanner_.offset() - start_ > most_bytes_) {
            fail(position, "found JSON of over {} bytes, expected less; JSON Lines may have any length", most_bytes_);
        }
        if (awaits_token_ && last_ > ' ' && last_ != ',' && last_ != ':') {
            awaits_token_ = false;
            token_ = position;
        }
        if (token_.line == position.line && token_.column == position.column) first_ = last_;
        // The parser takes NUL for the end of its input.
        next_ = bytes_.data();
        end_ = utf8::unchecked::append(last_ == 0 ? 1 : last_, bytes_.data());
        return true;
    }

    Document& document_;
    Scanner& scanner_;
    std::uint64_t most_bytes_;
    std::uint64_t start_;
    /// The last character, and what is left of it.
    std::array<char, 4> bytes_{};
    const char* next_ = nullptr;
    const char* end_ = nullptr;
    char32_t last_ = 0;
    /// The start of the token being read, and its first character.
    Position token_;
    char32_t first_ = ',';
    bool awaits_token_ = true;
    std::vector<std::size_t> open_objects_;
};

void Document::read_json(Scanner& scanner, std::uint64_t most_bytes) {
    clear(scanner.position().line);
    Events events(*this, scanner, most_bytes);
    Json::sax_parse(Events::Bytes{&events}, Events::Bytes{&events}, &events, Json::input_format_t::json, false, true);
}

void Document::clear(std::int64_t first_line) {
    root_.clear();
    open_ = {&root_};
    first_line_ = first_line;
    places_.clear();
    extents_.clear();
    object_numbers_.clear();
}

void Document::add(Json value, Position position) {
    if (places_.size() == most_values) {
        fail(position, "found over 40,000,000 values, expected fewer; JSON Lines and graph files may have more");
    }
    places_.emplace_back(position.line - first_line_, position.column);
    // A key may come twice: only the reader knows whether that matters.
    Json& added = innermost().is_array()
                      ? innermost().emplace_back(std::move(value))
                      : innermost().get_ref<Json::object_t&>().emplace_back(std::move(key_), std::move(value)).second;
    if (!added.is_structured()) return;
    if (open_.size() > deepest_nesting) fail(position, "found values nested over 32 deep, expected fewer brackets");
    open_.push_back(&added);
}

const Extent& Document::extent_of(const Json& object) {
    if (&object == &root()) return extents_.front();
    if (object_numbers_.empty()) {
        any_part(root(), [this](const Json& part) {
            if (part.is_object()) object_numbers_.emplace(&part, object_numbers_.size());
            return false;
        });
    }
    return extents_[object_numbers_.at(&object)];
}

Position Document::position_of(const std::invalid_argument& refusal, const Json& fallback) const {
    const auto* bad = dynamic_cast<const BadValue*>(&refusal);
    for (const Json* wanted : {bad != nullptr ? bad->place : nullptr, &fallback}) {
        std::size_t index = 0;
        if (!any_part(root(), [&](const Json& part) { return &part == wanted || ++index == 0; })) continue;
        const std::int64_t offset = bad != nullptr && wanted == bad->place ? bad->offset : 0;
        return {first_line_ + places_[index].first, places_[index].second + offset};
    }
    return {first_line_, 1};
}

std::string describe_value(const Json& value) {
    if (value.is_string()) return quote(value.get_ref<const std::string&>());
    if (value.is_structured()) return fmt::format("an {}{}", value.empty() ? "empty " : "", value.type_name());
    return value.dump();
}

void refuse(const Json& value, std::string_view key, std::string_view expected) {
    throw BadValue(value, fmt::format("found {} in '{}', expected {}", describe_value(value), key, expected));
}

std::int64_t whole_in(const Json& value, std::string_view key, std::int64_t least, std::int64_t most) {
    const double number = value.is_number() ? value.get<double>() : NAN;
    if (number == std::floor(number) && number >= static_cast<double>(least) && number <= static_cast<double>(most)) {
        return value.get<std::int64_t>();
    }
    refuse(value, key, fmt::format("a whole number from {} to {}", least, most));
}

const std::string& text_in(const Json& value, std::string_view key, std::string_view expected) {
    if (!value.is_string()) refuse(value, key, expected);
    return value.get_ref<const std::string&>();
}

bool at_json_object(TextInput& input, std::string_view start) {
    if (!start.starts_with('{') && (!start.starts_with('[') || start.find(']') == 2)) return false;
    const TextInput::Lookahead lookahead(input);
    Scanner scanner(input);
    const auto takes = [&](char32_t code) {
        do scanner.skip_spaces();
        while (!lookahead.far() && (scanner.take_if('\n') || scanner.skip_comment()));
        return scanner.take_if(code);
    };
    takes('[');
    if (!takes('{') || !takes('"')) return false;
    while (!scanner.at_line_end() && !lookahead.far() && !scanner.take_if('"')) {
        scanner.take_if('\\');
        scanner.take();
    }
    return takes(':');
}

}  // namespace fewest::formats
