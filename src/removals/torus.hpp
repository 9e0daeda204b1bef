// A torus that is full of one kind of piece looks the same from every square. Three short cuts follow from that.
#pragma once

#include <fewest/removals_board.hpp>

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::removals {

/// `conflicts` is the board's graph.
bool is_uniform_torus(const Board& board, const graph::Graph& conflicts);

/// Like `graph::find_heaviest_set`, for such a board.
void search_uniform_torus(const Board& board, const graph::Graph& conflicts, graph::Incumbent& best,
                          graph::Meter& meter);

}  // namespace fewest::removals
