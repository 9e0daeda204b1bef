// The library's unchecked view of a board and its pattern, and the limits on a board's size.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fewest/taps_board.hpp>

namespace fewest::taps {

/// The limit for `plus` without holes or wrapping. No rules allow more.
inline constexpr int longest_side = 65536;
/// The limit for a pattern larger than 5x5.
inline constexpr std::int64_t most_matrix_tiles = 128 * 128;
inline constexpr int most_colours = 10;
inline constexpr std::string_view hex_picture = ".XX/XXX/XX.";

/// Whether a board may have this size. Locks and `any_colour` count as holes. Cheap, and safe for any numbers.
[[nodiscard]] bool size_fits(std::int64_t rows, std::int64_t columns, const Rules& rules, bool has_holes);
/// "found ..., expected ..." for a size that does not fit.
[[nodiscard]] std::string size_message(std::int64_t rows, std::int64_t columns, const Rules& rules, bool has_holes);
/// Throws that message as std::invalid_argument.
void require_size(int rows, int columns, const Rules& rules, bool has_holes);
/// Throws std::invalid_argument for a board that has been moved from.
inline void require_tiles(const Board& board) {
    if (board.black().empty()) require_size(board.rows(), board.columns(), {}, false);
}
/// Throws std::invalid_argument unless every possible move has a weight in range, or there are no weights.
void require_weights(const Board& board, std::span<const std::int32_t> weights);

struct Offset {
    int down = 0;
    int right = 0;

    friend bool operator==(Offset, Offset) = default;
};

struct Pattern::Shape {
    enum class Kind : std::uint8_t { offsets, lines, buttons };

    Kind kind = Kind::offsets;
    /// Where the flipped tiles lie from the tapped one, in reading order.
    std::vector<Offset> offsets{};
    /// The largest step along a row or column among the offsets.
    int reach = 0;
    Buttons buttons{};
    /// Whether list i is what a tap on square i turns.
    bool by_tile = false;
    /// The highest tile that a button turns.
    int last_tile = -1;

    friend bool operator==(const Shape&, const Shape&) = default;
};

/// Each member is empty where the board has none.
struct Board::Extras {
    /// The tiles of the goal picture that are not of colour 0, and with more than two colours each tile's.
    Grid goal{};
    std::vector<std::uint8_t> goal_colours{};
    /// The tiles whose goal is `any_colour`. The two above have 0 there.
    Grid exempt{};
    Grid locked{};
    std::vector<std::int32_t> weights{};
    WeightScale scale{};
};

struct BoardAccess {
    using Shape = Pattern::Shape;

    static const Shape& shape(const Pattern& pattern);
    static bool is_plus(const Pattern& pattern) noexcept { return pattern.shape_ == nullptr; }

    static bool has_holes(const Board& board) noexcept { return !board.holes_.empty(); }
    static bool has_locks(const Board& board) noexcept { return board.extras_ && !board.extras_->locked.empty(); }
    static bool has_buttons(const Board& board) noexcept {
        return board.rules_.pattern.buttons() != nullptr && !board.rules_.pattern.by_tile();
    }
    /// The tiles that may end in any colour, or a grid with no squares.
    static const Grid& exempt(const Board& board) noexcept;
    /// Whether a square is a tile that must reach a colour.
    static bool is_bound(const Board& board, int row, int column) {
        return board.at(row, column) != Tile::hole && (exempt(board).empty() || !exempt(board).at(row, column));
    }
    static bool has_weights(const Board& board) noexcept { return board.extras_ && !board.extras_->weights.empty(); }
    static bool is_classic(const Rules& rules) noexcept {
        return is_plus(rules.pattern) && !rules.wrap && rules.colours == 2;
    }
    /// `plus` on two colours without holes, locks, exempt tiles or wrapping: the toy and the contest.
    static bool is_classic(const Board& board) noexcept {
        return is_classic(board.rules_) && !has_holes(board) &&
               (!board.extras_ || (board.extras_->locked.empty() && board.extras_->exempt.empty()));
    }
    /// Null unless a picture replaces the goal of the rules.
    static const Grid* goal_picture(const Board& board) noexcept {
        return board.extras_ && !board.extras_->goal.empty() ? &board.extras_->goal : nullptr;
    }

    /// For two colours only. Writers keep the size, and leave holes unmarked.
    static Grid& black(Board& board) noexcept { return board.black_; }

    /// Makes `board` anew without copying a grid. The size must fit the rules.
    /// `holes` has no squares, or the size of `black` and no mark in common with it.
    static void assign(Board& board, Grid&& black, Grid&& holes, const Rules& rules) {
        board.black_ = std::move(black);
        board.hole_count_ = holes.empty() ? 0 : static_cast<int>(holes.count());
        if (board.hole_count_ > 0) {
            board.holes_ = std::move(holes);
        } else if (!board.holes_.empty()) {
            board.holes_ = Grid();
        }
        board.extras_.reset();
        board.rules_ = rules;
        board.colours_.clear();
        if (rules.colours > 2) board.colours_ = digits_of(board.black_, rules.colours - 1);
    }

    /// Row by row, `marked` for each mark and 0 for the other squares.
    static std::vector<std::uint8_t> digits_of(const Grid& grid, int marked);
    /// Marks the digits that are not 0.
    static Grid marks_of(std::span<const std::uint8_t> digits, int rows, int columns);

    /// Applies `change` to a copy of the board's extras, which other boards may share.
    template <class Change>
    static void change_extras(Board& board, Change change) {
        auto extras =
            board.extras_ ? std::make_shared<Board::Extras>(*board.extras_) : std::make_shared<Board::Extras>();
        change(*extras);
        board.extras_ = std::move(extras);
    }
};

}  // namespace fewest::taps
