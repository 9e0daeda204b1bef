// A first solution and bound for a huge board, read off its squares before any graph is built.
// It lets the limits apply to the graph too, and it settles full boards of kings with no graph at all.
#pragma once

#include <cstdint>

#include <fewest/grid.hpp>
#include <fewest/removals_board.hpp>

#include "core/tunable.hpp"

namespace fewest::removals {

/// Up to here the graph takes a few hundredths of a second, and a sketch would only add to that.
inline Tunable<std::int64_t> largest_area_without_sketch{1 << 20};

struct Sketch {
    Grid removed;
    /// What the removals cost, and a cost that no solution is below. Without weights, each piece costs 1.
    std::int64_t cost = 0;
    std::int64_t cost_bound = 0;
};

/// For a chess board whose locked pieces are at peace.
Sketch sketch_of(const Board& board);

}  // namespace fewest::removals
