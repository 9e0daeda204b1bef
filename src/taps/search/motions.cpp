#include "taps/search/motions.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace fewest::taps {

gf2::Motions motions_of(const Board& board, const Part& part) {
    constexpr std::uint32_t outside = ~0U;
    const int rows = board.move_rows();
    const int columns = board.move_columns();
    std::vector<std::uint32_t> numbers(static_cast<std::size_t>(rows) * columns, outside);
    for (std::uint32_t move = 0; move < part.size(); ++move) numbers[part.place_of(move)] = move;

    // Bits 0 and 1 of `turn` reflect the rows and the columns, and bit 2 swaps them.
    const auto add = [&](std::vector<gf2::Motion>& motions, unsigned turn, int down, int right) {
        gf2::Motion motion(part.size());
        for (std::size_t move = 0; move < motion.size(); ++move) {
            int row = (static_cast<int>(part.place_of(move)) / columns + down) % rows;
            int column = (static_cast<int>(part.place_of(move)) + right) % columns;
            if ((turn & 1U) != 0) row = rows - 1 - row;
            if ((turn & 2U) != 0) column = columns - 1 - column;
            if ((turn & 4U) != 0) std::swap(row, column);
            motion[move] = numbers[row * columns + column];
            if (motion[move] == outside) return;
        }
        motions.push_back(std::move(motion));
    };
    gf2::Motions motions;
    for (unsigned turn = 1; turn < (rows == columns ? 8U : 4U); ++turn) add(motions.turns, turn, 0, 0);
    for (int step = 1; board.rules().wrap && step < std::max(rows, columns); ++step) {
        if (step < rows && rows % step == 0) add(motions.shifts, 0, step, 0);
        if (step < columns && columns % step == 0) add(motions.shifts, 0, 0, step);
    }
    return motions;
}

}  // namespace fewest::taps
