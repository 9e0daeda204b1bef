#include "removals/small_board.hpp"

#include <array>
#include <cstdint>

#include "core/grid_access.hpp"
#include "graph/word_search.hpp"
#include "removals/board_access.hpp"

namespace fewest::removals {
namespace {

using graph::Word;

constexpr int small_side = 16;

struct PlacedPiece {
    std::uint8_t row;
    std::uint8_t column;
    Square kind;
};

// Sets of pieces, one bit each, by where they stand and how they move. Intersections of these give all conflicts.
// This is the move table of the built-in pieces, unrolled; a test holds the two together.
class PieceSets {
public:
    void add(PlacedPiece piece, Word member) {
        in_row_[piece.row + margin] |= member;
        in_column_[piece.column + margin] |= member;
        in_falling_[piece.row + small_side - piece.column] |= member;
        in_rising_[piece.row + piece.column] |= member;
        const auto member_if = [&](bool holds) { return member & (0 - static_cast<Word>(holds)); };
        straight_ |= member_if(piece.kind == Square::queen || piece.kind == Square::rook);
        diagonal_ |= member_if(piece.kind == Square::queen || piece.kind == Square::bishop);
        kings_ |= member_if(piece.kind == Square::king);
        knights_ |= member_if(piece.kind == Square::knight);
        pawns_up_ |= member_if(piece.kind == Square::pawn_up);
        pawns_down_ |= member_if(piece.kind == Square::pawn_down);
    }

    [[nodiscard]] Word conflicts_with(PlacedPiece piece, Word member) const {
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
        return ~member &
               (((row[0] | column[0]) & opponents(straight_, straight_)) |
                (diagonals & opponents(diagonal_, diagonal_)) |
                ((next_rows | row[0]) & (next_columns | column[0]) & opponents(kings_, kings_)) |
                (leaps & opponents(knights_, knights_)) | (row[-1] & next_columns & opponents(pawns_up_, pawns_down_)) |
                (row[1] & next_columns & opponents(pawns_down_, pawns_up_)));
    }

private:
    static constexpr std::size_t margin = 2;

    std::array<Word, small_side + 2 * margin> in_row_{};
    std::array<Word, small_side + 2 * margin> in_column_{};
    std::array<Word, 2 * std::size_t{small_side}> in_falling_{};
    std::array<Word, 2 * std::size_t{small_side}> in_rising_{};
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

    // Every square is written and only an occupied one is kept, to avoid a branch a square.
    const auto squares = BoardAccess::squares(board);
    std::array<std::uint8_t, small_side * small_side + 1> occupied;
    int count = 0;
    for (std::size_t square = 0; square < squares.size(); ++square) {
        occupied[count] = static_cast<std::uint8_t>(square);
        count += static_cast<int>(squares[square] != Square::empty);
    }
    if (count > graph::word_bits) return false;

    std::array<PlacedPiece, graph::word_bits> pieces;
    PieceSets sets;
    for (int index = 0; index < count; ++index) {
        const int square = occupied[index];
        if (squares[square] == Square::wall) return false;
        pieces[index] = {static_cast<std::uint8_t>(square / board.columns()),
                         static_cast<std::uint8_t>(square % board.columns()), squares[square]};
        sets.add(pieces[index], graph::bit(index));
    }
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
