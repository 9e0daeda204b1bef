// From a board to its conflict graph.
// Two pieces conflict when one would attack the other with no third piece on the board. Blocking can be ignored,
// since a rider with any piece in its range attacks the nearest one.
#pragma once

#include <optional>

#include <fewest/removals_board.hpp>

#include "graph/graph.hpp"

namespace fewest::removals {

/// One vertex a piece, in reading order, with its square as its point and its weight if the board has any.
/// Riders with no limit on their range make lines, and all other moves make edges.
/// Throws std::invalid_argument for a piece of weight 0, or for too many edges.
graph::Graph conflicts_of(const Board& board);

/// The same, but nothing if the board is large enough for a sketch, and the meter stops or the graph would pass the
/// memory limit.
std::optional<graph::Graph> conflicts_of(const Board& board, graph::Meter& meter);

/// Throws as `conflicts_of` would, without building anything.
void require_few_edges(const Board& board);

}  // namespace fewest::removals
