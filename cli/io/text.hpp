// Small jobs on text, above all making foreign text safe to put in a message.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fewest::cli {

/// The bytes of the first character, or nothing if the text does not start with well-formed UTF-8.
std::string_view first_character(std::string_view text);

/// The text with `?` for each control character and stray byte.
std::string printable(std::string_view text);
/// The printable text in quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

std::string lower_case(std::string_view text);

/// "1 board", "2 boards".
std::string counted(std::int64_t count, std::string_view noun, std::string_view plural_ending = "s");

/// The decimal number that is the whole of the text.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace fewest::cli
