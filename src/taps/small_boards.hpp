// Classic boards up to 16x16, which fit in 256 bits and have at most 256 solutions.
//
// A table for each size, made on first use, turns what a chase leaves in the last row into the right first row, and
// lists every quiet pattern. A board then takes two chases and a count of bits for each solution, with no allocation.
#pragma once

#include <fewest/taps.hpp>

namespace fewest::taps {

[[nodiscard]] bool is_small(const Board& board) noexcept;

/// Settles a small board.
[[nodiscard]] Result solve_small(const Board& board);

}  // namespace fewest::taps
