#include "taps/generate/board_set.hpp"

#include <utility>
#include <vector>

#include "core/random.hpp"
#include "gf2/algebra/bits.hpp"
#include "taps/board_access.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {
namespace {

// A board's hash is the sum of these over its squares, so a move changes it by a few terms. Tiles without a goal
// make no other puzzle of it, and are left out.
std::uint64_t hash_of_square(Position square, int colour) {
    const auto number = static_cast<std::uint64_t>(square.row) * longest_side + square.column;
    return colour == 0 ? 0 : Random(16 * number + colour).next();
}

// Bits 0 and 1 of `image` reflect the rows and the columns, and bit 2 swaps them.
std::uint64_t hash_of_board(const Board& board, unsigned image = 0) {
    std::uint64_t hash = 0;
    const auto add_marks = [&](const Grid& marks, bool holes) {
        for (int row = 0; row < marks.rows(); ++row) {
            gf2::for_each_one(marks.row_bits(row), [&](std::size_t index) {
                const auto column = static_cast<int>(index);
                if (!holes && !BoardAccess::is_bound(board, row, column)) return;
                Position square{(image & 1U) != 0 ? board.rows() - 1 - row : row,
                                (image & 2U) != 0 ? board.columns() - 1 - column : column};
                if ((image & 4U) != 0) std::swap(square.row, square.column);
                hash += hash_of_square(square, holes ? most_colours : board.colour(row, column));
            });
        }
    };
    add_marks(board.black(), false);
    add_marks(board.holes(), true);
    return hash;
}

}  // namespace

BoardSet::BoardSet(const GenerateOptions& options)
    : up_to_symmetry_(options.up_to_symmetry), apart_(options.last_par.has_value()) {}

bool BoardSet::admits(const Board& board) const {
    const std::uint64_t hash = hash_of_board(board);
    const unsigned images = !up_to_symmetry_ ? 1 : board.rows() == board.columns() ? 8 : 4;
    for (unsigned image = 0; image < images; ++image) {
        if (hashes_.contains(image == 0 ? hash : hash_of_board(board, image))) return false;
    }
    if (!apart_ || hashes_.empty()) return true;

    const int colours = board.rules().colours;
    bool apart = true;
    std::vector<Position> turned;
    for_each_move(board, [&](Position move, std::size_t) {
        list_turned(board, move, turned);
        // The move, and its undoing.
        for (const int turns : {1, colours - 1}) {
            std::uint64_t next = hash;
            for (const Position tile : turned) {
                if (!BoardAccess::is_bound(board, tile.row, tile.column)) continue;
                const int colour = board.colour(tile.row, tile.column);
                next += hash_of_square(tile, (colour + turns) % colours) - hash_of_square(tile, colour);
            }
            apart = apart && !hashes_.contains(next);
        }
    });
    return apart;
}

void BoardSet::add(const Board& board) { hashes_.insert(hash_of_board(board)); }

}  // namespace fewest::taps
