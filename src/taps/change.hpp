// Goals as changes: how far each tile must turn.
#pragma once

#include <cstdint>
#include <vector>

#include <fewest/taps_board.hpp>

namespace fewest::taps {

/// The tiles that must reach a colour.
[[nodiscard]] std::int64_t tile_count(const Board& board) noexcept;

/// The number of states that count as solved: one for each colour under `Goal::either`, and otherwise 1.
[[nodiscard]] int goal_count(const Board& board) noexcept;

/// Gives every tile colour 0.
void clear_tiles(Board& board);

/// With two colours, the tiles whose colour differs from one of those states.
[[nodiscard]] Grid change_to(const Board& board, int goal);

/// With any number, the turns that each square needs, row by row.
[[nodiscard]] std::vector<std::uint8_t> turns_to(const Board& board, int goal);

}  // namespace fewest::taps
