// Lower bounds that need no linear algebra: every tile that must change needs a tap that flips it.
//
// Give each such tile a share, so that the shares of the tiles that any one tap flips add up to at most 1. Then no
// fewer taps than the sum of all shares can reach them all.
#pragma once

#include <cstdint>

#include <fewest/taps.hpp>

#include "core/watch.hpp"

namespace fewest::taps {

/// With equal shares: a fifth of the tiles under `plus`.
[[nodiscard]] std::int64_t counting_bound(const Board& board, const Grid& change);

/// With shares raised as far as each tile's taps allow. Gives 0 if it is stopped, or the board is too large.
[[nodiscard]] std::int64_t packing_bound(const Board& board, const Grid& change, Watch& watch);

}  // namespace fewest::taps
