// The real rules, with blocking. It shares the move table with the search, but not the conflict graph.
#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include <fewest/removals.hpp>

#include "core/grid_access.hpp"
#include "removals/board_access.hpp"
#include "removals/moves.hpp"
#include "removals/occupied.hpp"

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

constexpr std::array<Square, 7> kinds{Square::king,   Square::queen,   Square::rook,     Square::bishop,
                                      Square::knight, Square::pawn_up, Square::pawn_down};

constexpr int place_of(int row, int column) { return row * 2 * small_side + column; }

struct Reach {
    // One bit for each kind of piece.
    std::array<std::uint8_t, 128> bit_of{};
    // The kinds that reach so far down and right on an empty board, with offsets raised by small_side.
    std::array<std::uint8_t, place_of(2 * small_side, 0)> kinds_at{};
};

Reach reach_of_classic_pieces() {
    Reach table;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const auto bit = static_cast<std::uint8_t>(1U << kind);
        table.bit_of[static_cast<std::size_t>(kinds[kind])] = bit;
        for (const Step step : steps_of(Board(), kinds[kind])) {
            for (int taken = 1; taken <= step.range && taken < small_side; ++taken) {
                table.kinds_at[place_of(small_side + taken * step.down, small_side + taken * step.right)] |= bit;
            }
        }
    }
    return table;
}

// A quick yes for contest boards: only pieces are removed, and none of the rest could reach another even unblocked.
bool is_plainly_peaceful(const Board& board, const Grid& removed) {
    if (board.rules().wrap || board.rows() > small_side || board.columns() > small_side) return false;
    if (!BoardAccess::is_classic(board)) return false;
    static const Reach reach = reach_of_classic_pieces();
    const std::span<const std::uint64_t> marks = GridAccess::words(removed);
    std::array<std::uint16_t, small_side> stray{};
    std::copy(marks.begin(), marks.end(), stray.begin());
    struct Survivor {
        std::uint16_t place;
        std::uint8_t bit;
    };
    std::array<Survivor, small_side * small_side + 1> survivors;
    std::size_t count = 0;
    const Occupants occupants(board);
    for (const Occupant piece : occupants.all()) {
        const std::uint8_t bit = reach.bit_of[static_cast<std::size_t>(piece.kind)];
        survivors[count] = {static_cast<std::uint16_t>(place_of(piece.row, piece.column)), bit};
        count += static_cast<std::size_t>(bit != 0) & ~(marks[piece.row] >> piece.column);
        stray[piece.row] &= static_cast<std::uint16_t>(~(static_cast<unsigned>(bit != 0) << piece.column));
    }
    unsigned faults = 0;
    for (const std::uint16_t row : stray) faults |= row;
    for (const Survivor from : std::span(survivors).first(count)) {
        const std::uint8_t* const around = &reach.kinds_at[place_of(small_side, small_side) - from.place];
        unsigned reaching = 0;
        for (const Survivor to : std::span(survivors).first(count)) reaching |= around[to.place];
        faults |= reaching & from.bit;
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
