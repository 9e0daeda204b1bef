// A Lights Out board and its rules.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include <fewest/grid.hpp>

namespace fewest::taps {

/// The tiles that a tap flips.
class Pattern {
public:
    /// `plus`: the tile and those that share a side with it.
    Pattern() = default;
    /// `plus`, `diagonal`, `square`, `knight`, `lines`, or a picture with odd sides such as ".X./X.X/.X.".
    /// Throws std::invalid_argument for anything else.
    explicit Pattern(std::string_view name_or_picture);
    /// Any rule at all: tapping tile i flips tile j if `flips.at(i, j)`, with tiles numbered row by row.
    /// Throws std::invalid_argument unless the grid is square.
    explicit Pattern(Grid flips);

private:
    friend struct BoardAccess;
    struct Shape;
    std::shared_ptr<const Shape> shape_;
};

/// The state to reach. To reach a picture, see `Board::set_goal`.
enum class Goal : std::uint8_t { white, black, either };

struct Rules {
    Pattern pattern{};
    /// Whether the board is a torus.
    bool wrap = false;
    Goal goal = Goal::white;
};

enum class Tile : std::uint8_t { white, black, hole };

/// Tiles and the rules that they are played by. Squares off the board throw std::out_of_range.
class Board {
public:
    /// One white tile.
    Board();
    /// All white. Throws std::invalid_argument for a side below 1 or past the limit of these rules.
    Board(int rows, int columns, Rules rules = {});
    /// Black where `black` is marked.
    explicit Board(Grid black, Rules rules = {});

    [[nodiscard]] int rows() const noexcept { return black_.rows(); }
    [[nodiscard]] int columns() const noexcept { return black_.columns(); }
    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
    [[nodiscard]] const Grid& black() const noexcept { return black_; }

    [[nodiscard]] Tile at(int row, int column) const;
    /// A hole throws std::invalid_argument on a board too large to have any.
    void set(int row, int column, Tile tile);
    /// Makes one move. Tapping a hole does nothing.
    void tap(int row, int column);
    /// Replaces the goal of the rules: the marked tiles must end black and the others white.
    /// Throws std::invalid_argument if the sizes differ.
    void set_goal(Grid picture);

private:
    friend struct BoardAccess;
    Grid black_;
    Grid holes_;
    int hole_count_ = 0;
    std::shared_ptr<const Grid> goal_picture_;
    Rules rules_;
};

}  // namespace fewest::taps
