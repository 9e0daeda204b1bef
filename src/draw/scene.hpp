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

    /// One of the above, the digit of a colour, or the symbol of a `removals::Square`.
    char symbol = hole;
    /// How often it is marked: up to 9 with more than two colours.
    std::uint8_t marks = 0;
    bool locked = false;
    bool dark_square = false;
    /// A piece that moves as its definition says, whatever its letter.
    bool fairy = false;

    [[nodiscard]] int kind() const noexcept {
        return (((symbol * 10 + marks) * 2 + (locked ? 1 : 0)) * 2 + (dark_square ? 1 : 0)) * 2 + (fairy ? 1 : 0);
    }
};

class Scene {
public:
    /// It refers to the board and result of `drawing`. With `draws_buttons`, any buttons stand in rows below the tiles.
    Scene(const Drawing& drawing, bool draws_buttons);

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
    [[nodiscard]] Mark mark() const noexcept { return mark_; }

    [[nodiscard]] Look look(int row, int column) const;
    /// What the move on this square costs; 0 if there is no move or there are no weights.
    [[nodiscard]] int weight(int row, int column) const;

    /// Whether squares have names such as e4, with rank 1 at the bottom. Otherwise both count from the top left.
    [[nodiscard]] bool has_letters() const noexcept { return is_chess() && columns_ <= 26; }
    [[nodiscard]] int row_number(int row) const noexcept { return has_letters() ? rows_ - row : row + 1; }
    [[nodiscard]] std::string column_name(int column) const {
        return has_letters() ? std::string{static_cast<char>('a' + column)} : std::to_string(column + 1);
    }

private:
    [[nodiscard]] std::uint8_t marks_at(int row, int column) const;
    /// The number of the button on this square, or -1.
    [[nodiscard]] int button_at(int row, int column) const;

    const taps::Board* tiles_ = nullptr;
    const removals::Board* chess_ = nullptr;
    const Grid* marks_ = nullptr;
    std::span<const std::uint8_t> digits_;
    std::span<const std::int32_t> weights_;
    Mark mark_ = Mark::tap;
    int board_rows_ = 0;
    int rows_ = 0;
    int columns_ = 0;
};

}  // namespace fewest::draw
