// The real rules, with blocking. It shares the move table with the search, but not the conflict graph.
#include <array>
#include <cstdint>
#include <span>

#include <fewest/removals.hpp>

#include "core/grid_access.hpp"
#include "removals/board_access.hpp"
#include "removals/moves.hpp"

namespace fewest::removals {
namespace {

// Calls hit(row, column) for each piece that the one here attacks, among those for which stays(row, column) holds.
template <class Stays, class Hit>
void for_each_victim(const Board& board, std::span<const Step> steps, int from_row, int from_column, Stays stays,
                     Hit hit) {
    const auto squares = BoardAccess::squares(board);
    const int rows = board.rows();
    const int columns = board.columns();
    for (const Step step : steps) {
        int row = from_row;
        int column = from_column;
        for (int taken = 0; taken < step.range; ++taken) {
            row += step.down;
            column += step.right;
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
        }
    }
}

constexpr int near_side = 16;
constexpr std::array<Square, 7> kinds{Square::king,   Square::queen,   Square::rook,     Square::bishop,
                                      Square::knight, Square::pawn_up, Square::pawn_down};

struct Reach {
    // One bit for each kind of piece.
    std::array<std::uint8_t, 128> bit_of{};
    // The kinds that reach so far down and right on an empty board, with offsets raised by near_side.
    std::array<std::array<std::uint8_t, 2 * std::size_t{near_side}>, 2 * std::size_t{near_side}> kinds_at{};
};

Reach reach_of_classic_pieces() {
    Reach table;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const auto bit = static_cast<std::uint8_t>(1U << kind);
        table.bit_of[static_cast<std::size_t>(kinds[kind])] = bit;
        for (const Step step : steps_of(Board(), kinds[kind])) {
            for (int taken = 1; taken <= step.range && taken < near_side; ++taken) {
                table.kinds_at[near_side + taken * step.down][near_side + taken * step.right] |= bit;
            }
        }
    }
    return table;
}

// A quick yes for contest boards: only pieces are removed, and none of the rest could reach another even unblocked.
bool is_plainly_peaceful(const Board& board, const Grid& removed) {
    if (board.rules().wrap || board.rows() > near_side || board.columns() > near_side) return false;
    if (!BoardAccess::is_classic(board)) return false;
    static const Reach reach = reach_of_classic_pieces();
    struct Survivor {
        std::uint8_t row;
        std::uint8_t column;
        std::uint8_t bit;
    };
    std::array<Survivor, near_side * near_side + 1> survivors;
    std::size_t count = 0;
    std::uint64_t faults = 0;
    const Square* squares = BoardAccess::squares(board).data();
    for (int row = 0; row < board.rows(); ++row, squares += board.columns()) {
        const std::uint64_t marks = *GridAccess::row(removed, row);
        std::uint64_t pieces = 0;
        for (int column = 0; column < board.columns(); ++column) {
            const std::uint8_t bit = reach.bit_of[static_cast<std::size_t>(squares[column])];
            const std::uint64_t here = static_cast<std::uint64_t>(bit != 0) << column;
            pieces |= here;
            survivors[count] = {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column), bit};
            count += static_cast<std::size_t>((here & ~marks) != 0);
        }
        faults |= marks & ~pieces;
    }
    for (const Survivor from : std::span(survivors).first(count)) {
        for (const Survivor to : std::span(survivors).first(count)) {
            faults |= reach.kinds_at[near_side + to.row - from.row][near_side + to.column - from.column] & from.bit;
        }
    }
    return faults == 0;
}

}  // namespace

bool is_solution(const Board& board, const Grid& removed) {
    if (removed.rows() != board.rows() || removed.columns() != board.columns()) return false;
    if (is_plainly_peaceful(board, removed)) return true;
    const auto stays = [&](int row, int column) {
        return ((GridAccess::row(removed, row)[column / 64] >> (column % 64)) & 1U) == 0;
    };
    const Square* square = BoardAccess::squares(board).data();
    const MoveTable moves(board);
    bool valid = true;
    for (int row = 0; row < board.rows() && valid; ++row) {
        for (int column = 0; column < board.columns(); ++column, ++square) {
            if (!stays(row, column)) {
                valid = valid && is_piece(*square);
            } else if (is_piece(*square)) {
                for_each_victim(board, moves.steps_of(*square), row, column, stays, [&](int, int) { valid = false; });
            }
        }
    }
    return valid;
}

Grid attacked_by(const Board& board, int row, int column) {
    Grid attacked(board.rows(), board.columns());
    for_each_victim(
        board, steps_of(board, board.at(row, column)), row, column, [](int, int) { return true; },
        [&](int hit_row, int hit_column) { attacked.set(hit_row, hit_column); });
    return attacked;
}

}  // namespace fewest::removals
