// From a board to its conflict graph.
// Two pieces conflict when one would attack the other with no third piece on the board. Blocking can be ignored,
// since a slider with any piece on its line attacks the nearest one.
#pragma once

#include <fewest/removals.hpp>

#include "graph/graph.hpp"

namespace fewest::removals {

/// One vertex a piece, in reading order, with its square as its point.
graph::Graph conflicts_of(const Board& board);

}  // namespace fewest::removals
