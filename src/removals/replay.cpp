// The real rules of chess, with blocking. This file shares no code with the search, so that it can check it.
#include <array>
#include <span>

#include <fewest/removals.hpp>

#include "core/grid_access.hpp"
#include "removals/board_access.hpp"

namespace fewest::removals {
namespace {

struct Heading {
    int down;
    int right;
};

constexpr std::array<Heading, 8> compass{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
constexpr std::array<Heading, 8> jumps{{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}};

struct Gait {
    std::span<const Heading> headings;
    bool repeats = false;
};

Gait gait_of(Square piece) {
    const std::span<const Heading> all(compass);
    switch (piece) {
        case Square::king: return {all, false};
        case Square::queen: return {all, true};
        case Square::bishop: return {all.first(4), true};
        case Square::rook: return {all.last(4), true};
        case Square::knight: return {jumps, false};
        case Square::pawn_up: return {all.first(2), false};
        case Square::pawn_down: return {all.subspan(2, 2), false};
        default: return {};
    }
}

// Calls hit(row, column) for each piece that the one here attacks, among those for which stays(row, column) holds.
template <class Stays, class Hit>
void for_each_victim(const Board& board, int from_row, int from_column, Stays stays, Hit hit) {
    const auto squares = BoardAccess::squares(board);
    const int rows = board.rows();
    const int columns = board.columns();
    const Gait gait = gait_of(squares[from_row * columns + from_column]);
    for (const Heading heading : gait.headings) {
        int row = from_row;
        int column = from_column;
        do {
            row += heading.down;
            column += heading.right;
            if (row < 0 || row >= rows || column < 0 || column >= columns) {
                if (!board.rules().wrap) break;
                row = (row % rows + rows) % rows;
                column = (column % columns + columns) % columns;
            }
            const Square met = squares[row * columns + column];
            if (met == Square::empty) continue;
            if (met == Square::wall || (row == from_row && column == from_column)) break;
            if (stays(row, column)) {
                hit(row, column);
                break;
            }
        } while (gait.repeats);
    }
}

}  // namespace

bool is_solution(const Board& board, const Grid& removed) {
    if (removed.rows() != board.rows() || removed.columns() != board.columns()) return false;
    const auto stays = [&](int row, int column) {
        return ((GridAccess::row(removed, row)[column / 64] >> (column % 64)) & 1U) == 0;
    };
    const Square* square = BoardAccess::squares(board).data();
    bool valid = true;
    for (int row = 0; row < board.rows() && valid; ++row) {
        for (int column = 0; column < board.columns(); ++column, ++square) {
            if (!stays(row, column)) {
                valid = valid && is_piece(*square);
            } else if (is_piece(*square)) {
                for_each_victim(board, row, column, stays, [&](int, int) { valid = false; });
            }
        }
    }
    return valid;
}

Grid attacked_by(const Board& board, int row, int column) {
    Grid attacked(board.rows(), board.columns());
    if (!is_piece(board.at(row, column))) return attacked;
    for_each_victim(
        board, row, column, [](int, int) { return true; },
        [&](int hit_row, int hit_column) { attacked.set(hit_row, hit_column); });
    return attacked;
}

}  // namespace fewest::removals
