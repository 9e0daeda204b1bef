// Tells a title, which is skipped, from a row with a typo, which is an error. In doubt it is a row.
#pragma once

#include <string_view>

#include "formats/detect/line_judge.hpp"

namespace fewest::formats {

/// For a line of text that is no row, header or other form. `next` is the row after it.
bool is_title(LineJudge& judge, std::string_view text, const NextRow& next);

/// Whether it has at least three different letters: more is asked of a title directly under a grid.
bool is_wordy(std::string_view text);

/// Whether each field is a number, with or without a sign or a fraction.
bool is_only_numbers(std::string_view text);

}  // namespace fewest::formats
