// A chess board and its rules.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fewest::removals {

/// What stands on a square. Each value is the symbol of its text form.
enum class Square : char {
    empty = '.',
    king = 'K',
    queen = 'Q',
    rook = 'R',
    bishop = 'B',
    knight = 'N',
    pawn_up = 'P',    ///< Attacks diagonally towards row 0.
    pawn_down = 'p',  ///< Attacks diagonally away from row 0.
    wall = '#',       ///< Stops sliding pieces; knights jump it.
};

struct Rules {
    /// Whether the board is a torus.
    bool wrap = false;
};

/// Pieces and the rules that they move by. Squares off the board throw std::out_of_range.
class Board {
public:
    /// One empty square.
    Board();
    /// All empty. Throws std::invalid_argument for a side below 1 or above 4,096.
    Board(int rows, int columns, Rules rules = {});

    [[nodiscard]] int rows() const noexcept { return rows_; }
    [[nodiscard]] int columns() const noexcept { return columns_; }
    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }

    [[nodiscard]] Square at(int row, int column) const;
    /// Throws std::invalid_argument for a value that `Square` does not name.
    void set(int row, int column, Square square);

private:
    friend struct BoardAccess;
    int rows_;
    int columns_;
    Rules rules_;
    std::vector<Square> squares_;
};

}  // namespace fewest::removals
