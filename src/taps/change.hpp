// Goals as changes: the tiles that must flip.
#pragma once

#include <fewest/taps.hpp>

namespace fewest::taps {

/// The number of states that count as solved: 2 for `Goal::either`, and otherwise 1.
[[nodiscard]] int goal_count(const Board& board) noexcept;

/// The tiles whose colour differs from one of those states.
[[nodiscard]] Grid change_to(const Board& board, int goal);

}  // namespace fewest::taps
