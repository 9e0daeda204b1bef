#include "removals/small_board.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/grid_access.hpp"
#include "graph/word_search.hpp"
#include "removals/board_access.hpp"
#include "removals/occupied.hpp"

namespace fewest::removals {
namespace {

using graph::Word;

constexpr std::array<std::uint8_t, 128> number_of = [] {
    std::array<std::uint8_t, 128> numbers{};
    for (std::uint8_t kind = 0; kind < 8; ++kind) numbers[static_cast<unsigned char>("#KQRBNPp"[kind])] = kind;
    return numbers;
}();

// Sets of pieces, one bit each, by where they stand and how they move. Intersections of these give all conflicts.
// This is the move table of the built-in pieces, unrolled; a test holds the two together.
class PieceSets {
public:
    PieceSets(std::span<const Occupant> pieces, int rows, int columns) {
        // Clearing the whole arrays would take a good part of a contest board's time.
        std::fill_n(in_row_.begin(), rows + 2 * margin, 0);
        std::fill_n(in_column_.begin(), columns + 2 * margin, 0);
        std::fill_n(in_falling_.begin() + small_side - columns, rows + columns, 0);
        std::fill_n(in_rising_.begin(), rows + columns, 0);
        std::array<Word, 8> of_kind{};
        Word member = 1;
        for (const Occupant piece : pieces) {
            in_row_[piece.row + margin] |= member;
            in_column_[piece.column + margin] |= member;
            in_falling_[piece.row + small_side - piece.column] |= member;
            in_rising_[piece.row + piece.column] |= member;
            of_kind[number_of[static_cast<unsigned char>(piece.kind)]] |= member;
            member <<= 1U;
        }
        const auto [walls, kings, queens, rooks, bishops, knights, pawns_up, pawns_down] = of_kind;
        walls_ = walls;
        straight_ = queens | rooks;
        diagonal_ = queens | bishops;
        kings_ = kings;
        knights_ = knights;
        pawns_up_ = pawns_up;
        pawns_down_ = pawns_down;
    }

    [[nodiscard]] bool has_walls() const { return walls_ != 0; }

    [[nodiscard]] Word conflicts_with(Occupant piece, Word member) const {
        const Word* const row = &in_row_[piece.row + margin];
        const Word* const column = &in_column_[piece.column + margin];
        const Word next_rows = row[-1] | row[1];
        const Word next_columns = column[-1] | column[1];
        // Everybody if this piece is one of `movers`; otherwise those of `opposites`, who attack it.
        const auto opponents = [&](Word movers, Word opposites) {
            return opposites | (0 - static_cast<Word>((movers & member) != 0));
        };
        const Word diagonals =
            in_falling_[piece.row + small_side - piece.column] | in_rising_[piece.row + piece.column];
        const Word leaps = (next_rows & (column[-2] | column[2])) | (next_columns & (row[-2] | row[2]));
        Word conflicts = ((row[0] | column[0]) & opponents(straight_, straight_)) |
                         (diagonals & opponents(diagonal_, diagonal_)) |
                         ((next_rows | row[0]) & (next_columns | column[0]) & opponents(kings_, kings_)) |
                         (leaps & opponents(knights_, knights_));
        if ((pawns_up_ | pawns_down_) != 0) {
            conflicts |= next_columns &
                         ((row[-1] & opponents(pawns_up_, pawns_down_)) | (row[1] & opponents(pawns_down_, pawns_up_)));
        }
        return conflicts & ~member;
    }

private:
    static constexpr std::size_t margin = 2;

    std::array<Word, small_side + 2 * margin> in_row_;
    std::array<Word, small_side + 2 * margin> in_column_;
    std::array<Word, 2 * std::size_t{small_side}> in_falling_;
    std::array<Word, 2 * std::size_t{small_side}> in_rising_;
    Word walls_ = 0;
    Word straight_ = 0;
    Word diagonal_ = 0;
    Word kings_ = 0;
    Word knights_ = 0;
    Word pawns_up_ = 0;
    Word pawns_down_ = 0;
};

}  // namespace

bool solve_small_board(const Board& board, Result& result) {
    if (board.rules().wrap || board.rows() > small_side || board.columns() > small_side) return false;
    if (!BoardAccess::is_classic(board)) return false;

    const Occupants occupants(board);
    const std::span<const Occupant> pieces = occupants.all();
    const int count = static_cast<int>(pieces.size());
    if (count > graph::word_bits) return false;
    const PieceSets sets(pieces, board.rows(), board.columns());
    if (sets.has_walls()) return false;
    graph::WordGraph conflicts;
    for (int index = 0; index < count; ++index) {
        conflicts[index] = sets.conflicts_with(pieces[index], graph::bit(index));
    }

    const Word all = graph::lowest_bits(count);
    result.solution = Grid(board.rows(), board.columns());
    graph::for_each_bit(all ^ graph::largest_independent_word(conflicts, all), [&](int index) {
        *GridAccess::row(result.solution, pieces[index].row) |= graph::bit(pieces[index].column);
        ++result.count;
    });
    result.lower_bound = result.count;
    result.status = Status::optimal;
    return true;
}

}  // namespace fewest::removals
