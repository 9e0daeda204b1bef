// The library's unchecked view of a chess board.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <fewest/removals.hpp>

namespace fewest::removals {

inline constexpr int longest_side = 4096;

constexpr bool is_piece(Square square) noexcept { return square != Square::empty && square != Square::wall; }

struct BoardAccess {
    /// Row by row.
    static std::span<const Square> squares(const Board& board) noexcept { return board.squares_; }
    static std::span<Square> squares(Board& board) noexcept { return board.squares_; }

    /// Trades rows * columns squares for the board's old ones, so that a reader allocates nothing a board.
    static void exchange(Board& board, int rows, int columns, Rules rules, std::vector<Square>& squares) noexcept {
        board.rows_ = rows;
        board.columns_ = columns;
        board.rules_ = rules;
        board.squares_.swap(squares);
    }
};

}  // namespace fewest::removals
