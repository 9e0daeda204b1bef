// The library's unchecked view of a board and its pattern, and the limits on a board's size.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fewest/taps.hpp>

namespace fewest::taps {

/// The limit for `plus` without holes or wrapping. No rules allow more.
inline constexpr int longest_side = 65536;
/// The limit for a matrix or a pattern larger than 5x5.
inline constexpr std::int64_t most_matrix_tiles = 128 * 128;

/// Whether a board may have this size. Cheap, and safe for any numbers.
[[nodiscard]] bool size_fits(std::int64_t rows, std::int64_t columns, const Rules& rules, bool has_holes) noexcept;
/// "found ..., expected ..." for a size that does not fit.
[[nodiscard]] std::string size_message(std::int64_t rows, std::int64_t columns, const Rules& rules, bool has_holes);
/// Throws that message as std::invalid_argument.
void require_size(int rows, int columns, const Rules& rules, bool has_holes);
/// Throws std::invalid_argument for a board that has been moved from.
inline void require_tiles(const Board& board) {
    if (board.black().empty()) require_size(board.rows(), board.columns(), {}, false);
}

struct Offset {
    int down = 0;
    int right = 0;
};

struct Pattern::Shape {
    enum class Kind : std::uint8_t { offsets, lines, matrix };

    Kind kind = Kind::offsets;
    /// Where the flipped tiles lie from the tapped one, in reading order.
    std::vector<Offset> offsets{};
    /// The largest step along a row or column among the offsets.
    int reach = 0;
    Grid matrix{};
};

struct BoardAccess {
    using Shape = Pattern::Shape;

    static const Shape& shape(const Pattern& pattern);
    static bool is_plus(const Pattern& pattern) noexcept { return pattern.shape_ == nullptr; }
    /// Whether one pattern is a copy of the other.
    static bool same(const Pattern& left, const Pattern& right) noexcept { return left.shape_ == right.shape_; }

    static bool has_holes(const Board& board) noexcept { return board.hole_count_ > 0; }
    /// `plus` without holes or wrapping: the rules of the toy and of the contest.
    static bool is_classic(const Board& board) noexcept {
        return is_plus(board.rules_.pattern) && !board.rules_.wrap && !has_holes(board);
    }
    /// A grid with no squares if there are no holes. A hole is never black.
    static const Grid& holes(const Board& board) noexcept { return board.holes_; }
    /// Null unless a picture replaces the goal of the rules.
    static const Grid* goal_picture(const Board& board) noexcept { return board.goal_picture_.get(); }

    /// Writers keep the size, and leave holes unmarked.
    static Grid& black(Board& board) noexcept { return board.black_; }

    /// Makes `board` anew without copying a grid. The size must fit the rules.
    /// `holes` has no squares, or the size of `black` and no mark in common with it.
    static void assign(Board& board, Grid&& black, Grid&& holes, const Rules& rules) noexcept {
        board.black_ = std::move(black);
        board.hole_count_ = holes.empty() ? 0 : static_cast<int>(holes.count());
        if (board.hole_count_ > 0) {
            board.holes_ = std::move(holes);
        } else if (!board.holes_.empty()) {
            board.holes_ = Grid();
        }
        board.goal_picture_.reset();
        board.rules_ = rules;
    }
};

}  // namespace fewest::taps
