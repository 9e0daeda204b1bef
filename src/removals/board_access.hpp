// The library's unchecked view of a chess board.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <fewest/removals_board.hpp>

namespace fewest::removals {

inline constexpr int longest_side = 4096;
inline constexpr int largest_radius = 10;

constexpr bool is_piece(Square square) noexcept { return square != Square::empty && square != Square::wall; }

/// Throws std::invalid_argument.
void require_valid(const Rules& rules);

inline std::int32_t weight_at(const Board& board, int square) noexcept {
    return board.weights().empty() ? 1 : board.weights()[square];
}

/// Visits the numbers of the marked squares, which count row by row.
template <class Visit>
void for_each_mark(const Grid& grid, Visit visit) {
    for (int row = 0; row < grid.rows(); ++row) {
        int first = row * grid.columns();
        for (std::uint64_t word : grid.row_bits(row)) {
            for (; word != 0; word &= word - 1) visit(first + std::countr_zero(word));
            first += 64;
        }
    }
}

/// Whether the symbol is a wall, a built-in piece or one that the board defines.
bool is_known(const Board& board, char symbol);

struct BoardAccess {
    /// Whether the pieces move as in chess and all may go at the same cost.
    static bool is_classic(const Board& board) noexcept {
        return !board.rules_.radius && !board.definitions_ && board.weights_.empty() && !board.graph_ && !board.locked_;
    }

    /// Row by row.
    static std::span<const Square> squares(const Board& board) noexcept { return board.squares_; }
    static std::span<Square> squares(Board& board) noexcept { return board.squares_; }

    /// Trades rows * columns squares for the board's old ones, so that a reader allocates nothing a board.
    /// All else goes. The rules must be valid, and the caller then defines any fairy pieces.
    static void exchange(Board& board, int rows, int columns, Rules rules, std::vector<Square>& squares) noexcept {
        board.rows_ = rows;
        board.columns_ = columns;
        board.rules_ = rules;
        board.squares_.swap(squares);
        board.weights_.clear();
        board.definitions_.reset();
        board.weight_scale_ = {};
        board.graph_.reset();
        board.locked_.reset();
    }
};

}  // namespace fewest::removals
