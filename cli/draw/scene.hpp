// A board with marks on it, as the drawing code sees either puzzle.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include <fewest/grid.hpp>

namespace fewest::cli {

enum class Mark : std::uint8_t { tap, witness, removal };

struct Scene {
    static constexpr char white = '.';
    static constexpr char black = 'X';
    static constexpr char hole = ' ';

    /// One of the above, or the symbol of a `removals::Square`.
    std::function<char(int row, int column)> symbol;
    /// As large as the board.
    const Grid* marks;
    Mark mark;

    [[nodiscard]] int rows() const noexcept { return marks->rows(); }
    [[nodiscard]] int columns() const noexcept { return marks->columns(); }
    [[nodiscard]] std::int64_t area() const noexcept { return std::int64_t{rows()} * columns(); }
    [[nodiscard]] bool is_chess() const noexcept { return mark == Mark::removal; }
    [[nodiscard]] bool is_dark_square(int row, int column) const noexcept {
        return is_chess() && (rows() - row + column) % 2 == 1;
    }

    /// Whether squares have names such as e4, with rank 1 at the bottom. Otherwise both count from the top left.
    [[nodiscard]] bool has_letters() const noexcept { return is_chess() && columns() <= 26; }
    [[nodiscard]] int row_number(int row) const noexcept { return has_letters() ? rows() - row : row + 1; }
    [[nodiscard]] std::string column_name(int column) const {
        return has_letters() ? std::string{static_cast<char>('a' + column)} : std::to_string(column + 1);
    }
};

}  // namespace fewest::cli
