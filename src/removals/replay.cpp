#include "removals/replay.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include <fewest/removals.hpp>

#include "core/ensure.hpp"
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

bool is_marked(const Grid& grid, int row, int column) {
    return ((GridAccess::row(grid, row)[column / 64] >> (column % 64)) & 1U) != 0;
}

// The second grid is empty or of the same size.
std::int64_t marks_in_both(const Grid& grid, const Grid& other) {
    std::int64_t marks = 0;
    const std::uint64_t* word = GridAccess::words(grid).data();
    for (const std::uint64_t other_word : GridAccess::words(other)) marks += std::popcount(other_word & *word++);
    return marks;
}

using SquarePair = std::pair<int, int>;

// Two pieces of which one attacks the other, when just those stay for which stays(row, column) holds.
template <class Stays>
std::optional<SquarePair> attack_among(const Board& board, Stays stays) {
    if (const Graph* const graph = board.graph()) {
        for (const Graph::Edge& edge : graph->edges()) {
            if (stays(0, edge.first) && stays(0, edge.second)) return edge;
        }
        return std::nullopt;
    }
    const auto squares = BoardAccess::squares(board);
    const MoveTable moves(board);
    std::optional<SquarePair> attack;
    for (int row = 0, square = 0; row < board.rows() && !attack; ++row) {
        for (int column = 0; column < board.columns(); ++column, ++square) {
            if (!is_piece(squares[square]) || !stays(row, column)) continue;
            for_each_victim(
                board, moves.steps_of(squares[square]), row, column, stays,
                [&](int hit_row, int hit_column) { attack = {square, hit_row * board.columns() + hit_column}; });
        }
    }
    return attack;
}

std::optional<SquarePair> attack_among_marked(const Board& board, const Grid& marks) {
    return attack_among(board, [&](int row, int column) { return is_marked(marks, row, column); });
}

}  // namespace

bool is_solution(const Board& board, const Grid& removed) {
    if (removed.rows() != board.rows() || removed.columns() != board.columns()) return false;
    if (is_plainly_peaceful(board, removed)) return true;
    bool is_allowed = true;
    const auto squares = BoardAccess::squares(board);
    for_each_mark(removed, [&](int square) { is_allowed = is_allowed && is_piece(squares[square]); });
    return is_allowed && marks_in_both(removed, board.locked()) == 0 &&
           !attack_among(board, [&](int row, int column) { return !is_marked(removed, row, column); });
}

bool is_witness(const Board& board, const Grid& witness) {
    return witness.rows() == board.rows() && witness.columns() == board.columns() && witness.count() == 2 &&
           marks_in_both(witness, board.locked()) == 2 && attack_among_marked(board, witness);
}

Grid locked_in_conflict(const Board& board) {
    const auto attack = board.locked().empty() ? std::nullopt : attack_among_marked(board, board.locked());
    if (!attack) return {};
    Grid witness(board.rows(), board.columns());
    for (const int square : {attack->first, attack->second})
        witness.set(square / board.columns(), square % board.columns());
    return witness;
}

void replay(const Board& board, const Grid& removed) {
    ensure(is_solution(board, removed), "removals that fail their replay");
}

Grid attacked_by(const Board& board, int row, int column) {
    Grid attacked(board.rows(), board.columns());
    const Square kind = board.at(row, column);
    if (const Graph* const graph = board.graph()) {
        for (const auto& [low, high] : graph->edges()) {
            if (low == column || high == column) attacked.set(0, low + high - column);
        }
        return attacked;
    }
    for_each_victim(
        board, steps_of(board, kind), row, column, [](int, int) { return true; },
        [&](int hit_row, int hit_column) { attacked.set(hit_row, hit_column); });
    return attacked;
}

}  // namespace fewest::removals
