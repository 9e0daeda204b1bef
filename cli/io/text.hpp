// Small jobs on text.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <fewest/input.hpp>

namespace fewest::cli {

/// The first characters, in UTF-8.
std::string first_characters(std::string_view text, int count);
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
