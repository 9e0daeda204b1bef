// Reads pieces as a list of coordinates. Whole ones within a lattice's limits make a board, and others a graph.
#pragma once

#include <fewest/removals_text.hpp>

#include "formats/text/text_input.hpp"

namespace fewest::formats {

/// Returns whether more text follows, as it may after points in brackets.
bool read_points(TextInput& input, const removals::ReadOptions& options, removals::Level& level);

}  // namespace fewest::formats
