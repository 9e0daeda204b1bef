// The contest's path: few pieces on a small plain board, solved in words with no allocation.
#pragma once

#include <fewest/removals.hpp>

namespace fewest::removals {

/// Fills in the proven minimum, or returns false for other rules, a wall, a side over 16 or more than 64 pieces.
bool solve_small_board(const Board& board, Result& result);

}  // namespace fewest::removals
