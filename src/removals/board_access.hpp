// The library's unchecked view of a chess board.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <fewest/removals_board.hpp>

namespace fewest::removals {

inline constexpr int longest_side = 4096;
inline constexpr int heaviest_weight = 1'000'000;
inline constexpr int largest_radius = 10;

constexpr bool is_piece(Square square) noexcept { return square != Square::empty && square != Square::wall; }

/// Both throw std::invalid_argument.
void require_valid(const Rules& rules);
/// A piece may have been set on a square of weight 0 after the weights were.
void require_weighed_pieces(std::span<const Square> squares, std::span<const std::int32_t> weights, int columns);

/// Whether the symbol is a wall, a built-in piece or one that the board defines.
bool is_known(const Board& board, char symbol);

struct BoardAccess {
    /// Whether the pieces move as in chess and all cost the same.
    static bool is_classic(const Board& board) noexcept {
        return !board.rules_.radius && !board.definitions_ && board.weights_.empty();
    }

    /// Row by row.
    static std::span<const Square> squares(const Board& board) noexcept { return board.squares_; }
    static std::span<Square> squares(Board& board) noexcept { return board.squares_; }

    /// Trades rows * columns squares for the board's old ones, so that a reader allocates nothing a board.
    /// Weights and definitions go. The rules must be valid, and the caller then defines any fairy pieces.
    static void exchange(Board& board, int rows, int columns, Rules rules, std::vector<Square>& squares) noexcept {
        board.rows_ = rows;
        board.columns_ = columns;
        board.rules_ = rules;
        board.squares_.swap(squares);
        board.weights_.clear();
        board.definitions_.reset();
    }
};

}  // namespace fewest::removals
