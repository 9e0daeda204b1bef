// Tells a title, which is skipped, from a row with a stray symbol, which is an error. In doubt it is a row.
#pragma once

#include <string_view>

#include "formats/grid/lines.hpp"

namespace fewest::formats {

/// For a copy of the next line of the input, which is text but no row, header or other form.
bool is_title(std::string_view text, Lines& lines);

}  // namespace fewest::formats
