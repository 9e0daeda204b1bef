// How the pieces of a board move: one table for built-in pieces, fairy pieces and a radius.
#pragma once

#include <array>
#include <span>
#include <vector>

#include <fewest/removals_board.hpp>

namespace fewest::removals {

/// More steps than any loop round a torus has.
inline constexpr int endless = 1 << 25;

/// An offset that a piece repeats up to `range` times, until it lands on a piece or a wall.
struct Step {
    int down = 0;
    int right = 0;
    int range = 1;
};

class MoveTable {
public:
    explicit MoveTable(const Board& board);

    /// The kinds of piece that stand on the board.
    [[nodiscard]] std::span<const Square> kinds() const noexcept { return kinds_; }
    /// Each offset once; nothing for a kind that is not on the board. A step with a range past 1 has its opposite.
    [[nodiscard]] std::span<const Step> steps_of(Square kind) const noexcept {
        return steps_[static_cast<unsigned char>(kind) % steps_.size()];
    }

private:
    std::vector<Square> kinds_;
    std::array<std::vector<Step>, 128> steps_;
};

/// The steps of one kind of piece under the board's rules.
std::vector<Step> steps_of(const Board& board, Square kind);

}  // namespace fewest::removals
