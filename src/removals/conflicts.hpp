// From a board to its conflict graph.
// Two pieces conflict when one would attack the other with no third piece on the board. Blocking can be ignored,
// since a rider with any piece in its range attacks the nearest one.
#pragma once

#include <optional>

#include <fewest/removals_board.hpp>

#include "graph/graph.hpp"

namespace fewest::removals {

struct Conflicts {
    /// A vertex for each piece that is free to stay or go, with its weight if the board has any.
    /// Riders with no limit on their range make lines, and all other moves make edges.
    graph::Graph graph;
    /// Where each vertex stands. Squares count row by row, and on a chess board they rise.
    std::vector<int> squares;
    /// The squares of the pieces that must go, since they conflict with a locked one.
    std::vector<int> evicted{};
};

/// Nothing if the board needs a sketch, and the meter stops or the graph would pass the memory limit.
/// The locked pieces must be at peace. Throws std::invalid_argument for too many edges.
std::optional<Conflicts> conflicts_of(const Board& board, graph::Meter& meter);

/// The graph alone, under no limit.
graph::Graph conflicts_of(const Board& board);

/// Whether the graph is so large that the limits must apply to it, and so a first solution must come before it.
/// Throws as `conflicts_of` would, without building anything.
bool needs_sketch(const Board& board);

}  // namespace fewest::removals
