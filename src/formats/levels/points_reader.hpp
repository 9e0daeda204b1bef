// Pieces listed as `row column` or `row column weight`. The board is the smallest that holds them.
#pragma once

#include <fewest/removals_text.hpp>

#include "formats/text/text_input.hpp"

namespace fewest::formats {

/// Reads lines to the end of the input, or one array. Returns whether more is left.
bool read_points(TextInput& input, const removals::ReadOptions& options, removals::Level& level);

}  // namespace fewest::formats
