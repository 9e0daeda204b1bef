// The real rules, with blocking. They share the move table with the search, but not the conflict graph.
#pragma once

#include <fewest/grid.hpp>
#include <fewest/removals_board.hpp>

namespace fewest::removals {

/// Throws std::logic_error unless the removals leave peace.
void replay(const Board& board, const Grid& removed);

/// A witness, or an empty grid if the locked pieces are at peace.
Grid locked_in_conflict(const Board& board);

}  // namespace fewest::removals
