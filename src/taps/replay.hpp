// What a move does, read straight from the rules. The equations are built without this, so it can check them.
#pragma once

#include <cstdint>
#include <vector>

#include <fewest/taps.hpp>

namespace fewest::taps {

struct Position {
    int row = 0;
    int column = 0;
};

/// Replaces `turned` with the tiles that a possible move turns, each once.
void list_turned(const Board& board, Position move, std::vector<Position>& turned);

/// Calls visit(move, index) for each possible move. The index is its place among weights and digits.
template <class Visit>
void for_each_move(const Board& board, Visit visit) {
    const int rows = board.move_rows();
    const int columns = board.move_columns();
    std::size_t index = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column, ++index) {
            if (board.can_tap(row, column)) visit(Position{row, column}, index);
        }
    }
}

[[nodiscard]] std::int64_t count_of(const Grid& marks);
[[nodiscard]] std::int64_t count_of(const std::vector<std::uint8_t>& digits);
/// The moves in the solution of a result, and what they cost: the same if there are no weights.
[[nodiscard]] std::int64_t count_of(const Result& result);
[[nodiscard]] std::int64_t cost_of(const Board& board, const Result& result);
/// What it costs to make every move as often as it can be made. No solution is dearer.
[[nodiscard]] std::int64_t cost_of_all_moves(const Board& board);

/// Throws std::logic_error unless the solution or witness holds, and the numbers of the result agree with it.
void replay(const Board& board, const Result& result);

}  // namespace fewest::taps
