// The values of options. They are read here and not by CLI11, which takes 010 for eight and -1 for a large seed.
// Each function throws std::invalid_argument.
#pragma once

#include <fmt/format.h>

#include <limits>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "io/text.hpp"
#include "settings.hpp"

namespace fewest::cli {

std::invalid_argument unexpected_value(std::string_view text, std::string_view expected);

template <class Number>
Number whole_number(const std::string& text, Number least, Number most = std::numeric_limits<Number>::max()) {
    if (const auto number = number_in<Number>(text); number && *number >= least && *number <= most) return *number;
    const bool too_large = text.size() > 9 && text.find_first_not_of("0123456789") == std::string::npos;
    const bool open = most == std::numeric_limits<Number>::max() && !too_large;
    throw unexpected_value(text,
                           fmt::format("a whole number from {} {}", least, open ? "up" : fmt::format("to {}", most)));
}

double decimal_number(const std::string& text, double least, double most, std::string_view expected);

/// `A..B`, or nothing if the text has no two dots.
std::optional<std::pair<std::int64_t, std::int64_t>> range_in(const std::string& text, std::int64_t least,
                                                              std::int64_t most);
/// `RxC`, or nothing if the text is not of that form.
std::optional<Size> size_in(const std::string& text);
Size required_size(const std::string& text);
removals::Square piece_in(const std::string& text);

/// Adds the `NAME=VALUE` pairs of a list with commas. A name may come again with the same value.
void add_pairs(std::map<std::string, std::string>& pairs, const std::string& text, std::string_view example);

void store_goal(Settings& settings, const std::string& text);
void store_definitions(Settings& settings, const std::string& text);
void store_par(Settings& settings, const std::string& text);
/// The argument of `size`: a size, a range of squares, or a file.
void store_sizes(Settings& settings, const std::string& text);

}  // namespace fewest::cli
