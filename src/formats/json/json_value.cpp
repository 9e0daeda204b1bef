#include "formats/json/json_value.hpp"

#include <cmath>

#include "formats/json/json_reader.hpp"
#include "formats/text/characters.hpp"

namespace fewest::formats {

std::string JsonValue::describe() const {
    switch (kind()) {
        case JsonKind::null: return "null";
        case JsonKind::boolean: return number() != 0 ? "true" : "false";
        case JsonKind::number: return number_text(number());
        case JsonKind::string: return quote(text());
        case JsonKind::array: return size() == 0 ? "an empty array" : "an array";
        default: return "an object";
    }
}

void JsonValue::refuse(std::string_view key, const std::string& expected) const {
    fail(position(), "found " + describe() + " in " + quote(key) + ", expected " + expected);
}

bool JsonValue::boolean(std::string_view key) const {
    const bool bit = is(JsonKind::number) && (number() == 0 || number() == 1);
    if (!bit && !is(JsonKind::boolean)) refuse(key, "true or false");
    return number() != 0;
}

std::string_view JsonValue::string(std::string_view key, const std::string& expected) const {
    if (!is(JsonKind::string)) refuse(key, expected);
    return text();
}

JsonValue JsonValue::array(std::string_view key, const std::string& expected) const {
    if (!is(JsonKind::array)) refuse(key, expected);
    return *this;
}

std::int64_t JsonValue::whole(std::string_view key, std::int64_t least, std::int64_t most) const {
    const double value = is(JsonKind::number) ? number() : NAN;
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
        const bool open = most == largest_json_whole && !(value > static_cast<double>(most));
        refuse(key, "a whole number from " + std::to_string(least) + (open ? " up" : " to " + std::to_string(most)));
    }
    return static_cast<std::int64_t>(value);
}

}  // namespace fewest::formats
