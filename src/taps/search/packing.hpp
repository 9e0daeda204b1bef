// Lower bounds that need no linear algebra: a tile that must turn n times needs n taps or more that turn it.
//
// Give each such tile a share, so that the shares of the tiles that any one tap turns add up to at most that tap's
// weight. Then no solution costs less than the sum of all shares, each times its tile's turns.
#pragma once

#include <cstdint>

#include <fewest/taps.hpp>

#include "core/watch.hpp"

namespace fewest::taps {

/// With equal shares, from the sum of all turns that are needed: a fifth of it under `plus`.
[[nodiscard]] std::int64_t counting_bound(const Board& board, std::int64_t turns);

/// For a goal that can be reached, with shares raised as far as each tile's taps allow.
/// Gives 0 if it is stopped, or the board is too large.
[[nodiscard]] std::int64_t packing_bound(const Board& board, int goal, Watch& watch);

}  // namespace fewest::taps
