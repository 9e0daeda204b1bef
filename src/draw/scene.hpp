// A board with marks on it, as the drawing code sees either puzzle.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include <fewest/draw.hpp>

namespace fewest::draw {

enum class Mark : std::uint8_t { tap, witness, removal };

/// All that decides how a square is drawn.
struct Look {
    static constexpr char white = '.';
    static constexpr char black = 'X';
    static constexpr char hole = ' ';
    static constexpr char button = 'o';
    /// A piece under a radius, whose letter makes no difference.
    static constexpr char dot = 'o';
    static constexpr char any_colour = '?';
    static constexpr int most_shade = 11;

    /// One of the above, the digit of a colour, or the symbol of a `removals::Square`.
    char symbol = hole;
    /// How often it is marked: up to 9 with more than two colours.
    std::uint8_t marks = 0;
    bool locked = false;
    bool dark_square = false;
    /// A piece that moves as its definition says, whatever its letter.
    bool fairy = false;
    /// What a goal picture asks of it, as a symbol; 0 without one.
    char goal = 0;
    /// 0 without marginals, and otherwise from 1, where no best solution moves it, to `most_shade`, where all do.
    std::uint8_t shade = 0;

    [[nodiscard]] int kind() const noexcept {
        const int plain =
            (((symbol * 10 + marks) * 2 + (locked ? 1 : 0)) * 2 + (dark_square ? 1 : 0)) * 2 + (fairy ? 1 : 0);
        return plain + 128 * 80 * (goal + 128 * shade);
    }
};

/// A share on a scale from 0 to `steps`, whose ends only none and all reach.
int step_of(double share, int steps);
/// Null for taps and for a chess board.
const Graph* graph_of(const Drawing& drawing);
/// What its witness proves, as a sentence.
std::string why_unsolvable(const Drawing& drawing);

class Scene {
public:
    /// It refers to the board and result of `drawing`. In a picture, any buttons stand in rows below the tiles.
    Scene(const Drawing& drawing, bool is_picture);

    [[nodiscard]] int rows() const noexcept { return rows_; }
    [[nodiscard]] int board_rows() const noexcept { return board_rows_; }
    [[nodiscard]] int columns() const noexcept { return columns_; }
    [[nodiscard]] std::int64_t area() const noexcept { return std::int64_t{rows_} * columns_; }
    [[nodiscard]] bool is_chess() const noexcept { return chess_ != nullptr; }
    [[nodiscard]] int colours() const noexcept { return is_chess() ? 2 : tiles_->rules().colours; }
    [[nodiscard]] bool has_buttons() const noexcept {
        return !is_chess() && tiles_->rules().pattern.buttons() != nullptr && !tiles_->rules().pattern.by_tile();
    }
    [[nodiscard]] bool has_weights() const noexcept { return !weights_.empty(); }
    [[nodiscard]] bool has_shares() const noexcept { return !shares_.empty(); }
    [[nodiscard]] bool has_goal() const noexcept { return !is_chess() && tiles_->has_goal_picture(); }
    [[nodiscard]] bool has_solution() const noexcept { return marks_ != nullptr && mark_ != Mark::witness; }
    [[nodiscard]] bool is_hex() const noexcept { return is_hex_; }
    [[nodiscard]] Mark mark() const noexcept { return mark_; }

    [[nodiscard]] Look look(int row, int column) const;
    /// The number of the move on this square, or -1.
    [[nodiscard]] std::int64_t move_at(int row, int column) const;
    /// What the move on this square costs, and how many of a hundred best solutions make it. Empty if there is none.
    [[nodiscard]] std::string weight_text(int row, int column) const;
    [[nodiscard]] std::string percentage(int row, int column) const;
    /// A weight or a cost in the unit that was given.
    [[nodiscard]] std::string cost_text(std::int64_t units) const;

    /// Whether squares have names such as e4, with rank 1 at the bottom. Otherwise both count from the top left.
    [[nodiscard]] bool has_letters() const noexcept { return is_chess() && columns_ <= 26; }
    [[nodiscard]] int row_number(int row) const noexcept { return has_letters() ? rows_ - row : row + 1; }
    [[nodiscard]] std::string column_name(int column) const {
        return has_letters() ? std::string{static_cast<char>('a' + column)} : std::to_string(column + 1);
    }

private:
    [[nodiscard]] Look plain_look(int row, int column) const;
    [[nodiscard]] std::uint8_t marks_at(int row, int column) const;
    /// The number of the button on this square, or -1.
    [[nodiscard]] int button_at(int row, int column) const;

    const taps::Board* tiles_ = nullptr;
    const removals::Board* chess_ = nullptr;
    const Grid* marks_ = nullptr;
    std::span<const std::uint8_t> digits_;
    std::span<const std::int32_t> weights_;
    std::span<const double> shares_;
    int decimals_ = 0;
    bool is_picture_;
    bool is_hex_ = false;
    Mark mark_ = Mark::tap;
    int board_rows_ = 0;
    int rows_ = 0;
    int columns_ = 0;
};

}  // namespace fewest::draw
