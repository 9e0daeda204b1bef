// A Lights Out board and its rules.
//
// Lists of tiles run row by row. A move is named by its place in `Result::solution`: the row and column of the tapped
// tile, or row 0 and the number of a button.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/grid.hpp>
#include <fewest/weights.hpp>

namespace fewest::taps {

/// For each button, the tiles that it turns, numbered row by row from 0.
using Buttons = std::vector<std::vector<int>>;

/// The tiles that a tap turns.
class Pattern {
public:
    /// `plus`: the tile and those that share a side with it.
    Pattern() = default;
    /// `plus`, `diagonal`, `square`, `knight`, `lines`, `hex`, or a picture with odd sides such as ".X./X.X/.X.".
    /// Throws std::invalid_argument for anything else.
    explicit Pattern(std::string_view name_or_picture);
    /// Up to 65,536 buttons, which are pressed in place of tiles.
    /// Throws std::invalid_argument for more, for a negative number, or for a button that names a tile twice.
    [[nodiscard]] static Pattern of_buttons(Buttons buttons);
    /// The same with a list for each square, which a tap there turns. Moves keep the board's shape, holes and locks.
    [[nodiscard]] static Pattern of_tiles(Buttons lists);

    /// The name, or else the smallest picture. It is empty for lists of tiles.
    [[nodiscard]] std::string text() const;
    /// The lists of either kind, each in rising order. Null for a name or a picture.
    [[nodiscard]] const Buttons* buttons() const noexcept;
    /// Whether it was made by `of_tiles`.
    [[nodiscard]] bool by_tile() const noexcept;

    friend bool operator==(const Pattern& left, const Pattern& right);

private:
    friend struct BoardAccess;
    struct Shape;
    std::shared_ptr<const Shape> shape_;
};

/// Every tile of colour 0, of the last colour, or of any one colour. To reach a picture, see `Board::set_goal`.
enum class Goal : std::uint8_t { white, black, either };

struct Rules {
    Pattern pattern{};
    /// Whether the board is a torus.
    bool wrap = false;
    Goal goal = Goal::white;
    /// From 2 to 10. A tap turns a tile to the next colour, and the last to 0.
    int colours = 2;

    friend bool operator==(const Rules& left, const Rules& right) = default;
};

/// With more than two colours, every colour but 0 reads as black, and black is set as the last colour.
enum class Tile : std::uint8_t { white, black, hole };

/// In a goal picture, a tile that may end in any colour.
inline constexpr std::uint8_t any_colour = 254;

/// Tiles and the rules that they are played by. A square or move off the board throws std::out_of_range, and any other
/// value that does not fit throws std::invalid_argument. Moving leaves a board with no squares behind.
class Board {
public:
    /// One white tile.
    Board();
    /// All white. Each side is at least 1, and within the limit of these rules.
    Board(int rows, int columns, Rules rules = {});
    /// Black where `black` is marked.
    explicit Board(Grid black, Rules rules = {});

    [[nodiscard]] int rows() const noexcept { return black_.rows(); }
    [[nodiscard]] int columns() const noexcept { return black_.columns(); }
    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
    [[nodiscard]] const Grid& black() const noexcept { return black_; }
    /// Each is a grid with no squares if there are none.
    [[nodiscard]] const Grid& holes() const noexcept { return holes_; }
    [[nodiscard]] const Grid& locked() const noexcept;

    [[nodiscard]] Tile at(int row, int column) const;
    /// The largest boards cannot have holes.
    void set(int row, int column, Tile tile);
    /// 0 for a hole.
    [[nodiscard]] int colour(int row, int column) const;
    /// Fills a hole.
    void set_colour(int row, int column, int colour);
    /// The marked tiles turn, but cannot be tapped. The largest boards, and those with buttons, cannot have any.
    void set_locked(Grid tiles);

    /// Replaces the goal of the rules: the marked tiles must end black and the others white.
    void set_goal(Grid picture);
    /// The same, with a colour or `any_colour` for each square. The largest boards need a colour for each.
    void set_goal_colours(std::vector<std::uint8_t> picture);
    [[nodiscard]] bool has_goal_picture() const noexcept;
    /// The colour that a tile must reach, or `any_colour`; 0 under `Goal::either`.
    [[nodiscard]] int goal_colour(int row, int column) const;

    /// The size of a solution: that of the board, or one row with a column a button.
    [[nodiscard]] int move_rows() const noexcept;
    [[nodiscard]] int move_columns() const noexcept;
    /// False for a hole or a locked tile.
    [[nodiscard]] bool can_tap(int row, int column) const;
    /// The numbers of the tiles that a move turns, in rising order; none if it cannot be made.
    [[nodiscard]] std::vector<std::int64_t> turned_by(int row, int column) const;
    /// Makes one move. Tapping a hole or a locked tile does nothing.
    void tap(int row, int column);

    /// What each move costs, from 1 to `most_weight`, or an empty list for no weights.
    /// Where no move is possible any value will do, so set holes and locks first.
    void set_weights(std::vector<std::int32_t> weights, WeightScale scale = {});
    [[nodiscard]] std::span<const std::int32_t> weights() const noexcept;
    [[nodiscard]] WeightScale weight_scale() const noexcept;

    /// Goals, locks and weights on squares where they mean nothing make no difference.
    friend bool operator==(const Board& left, const Board& right);

private:
    friend struct BoardAccess;
    struct Extras;

    Grid black_;
    Grid holes_;
    int hole_count_ = 0;
    /// Only with more than two colours.
    std::vector<std::uint8_t> colours_;
    /// Shared between copies, and null on a contest board.
    std::shared_ptr<const Extras> extras_;
    Rules rules_;
};

}  // namespace fewest::taps
