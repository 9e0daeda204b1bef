#include "taps/replay.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <tuple>

#include "core/grid_access.hpp"
#include "taps/board_access.hpp"

namespace fewest::taps {
namespace {

constexpr std::uint64_t all_tiles = ~std::uint64_t{0};

bool same_size(const Board& board, const Grid& grid) {
    return !grid.empty() && grid.rows() == board.rows() && grid.columns() == board.columns();
}

std::uint64_t tiles_of_last_word(const Grid& grid) { return all_tiles >> (63 - (grid.columns() - 1) % 64); }

// Calls visit(index, flipped, tiles) for each word of the grid that `plus` makes of the taps.
template <class Visit>
void visit_classic_flips(const Grid& taps, Visit visit) {
    const auto words = GridAccess::words(taps);
    const std::size_t stride = GridAccess::stride(taps);
    const std::uint64_t last_tiles = tiles_of_last_word(taps);
    for (std::size_t start = 0; start < words.size(); start += stride) {
        const std::size_t end = start + stride;
        for (std::size_t index = start; index < end; ++index) {
            std::uint64_t flipped = words[index] ^ (words[index] << 1U) ^ (words[index] >> 1U);
            if (index > start) flipped ^= words[index - 1] >> 63U;
            if (index + 1 < end) flipped ^= words[index + 1] << 63U;
            if (start > 0) flipped ^= words[index - stride];
            if (end < words.size()) flipped ^= words[index + stride];
            const std::uint64_t tiles = index + 1 < end ? all_tiles : last_tiles;
            visit(index, flipped & tiles, tiles);
        }
    }
}

// Calls visit(index, tiles) for each word of the board, with the squares of that word that are no holes.
template <class Visit>
void visit_tiles(const Board& board, Visit visit) {
    const auto holes = GridAccess::words(BoardAccess::holes(board));
    const std::size_t stride = GridAccess::stride(board.black());
    for (std::size_t index = 0, row = 0; row < static_cast<std::size_t>(board.rows()); ++row) {
        for (std::size_t word = 0; word < stride; ++word, ++index) {
            const std::uint64_t squares = word + 1 < stride ? all_tiles : tiles_of_last_word(board.black());
            visit(index, holes.empty() ? squares : squares & ~holes[index]);
        }
    }
}

bool marks_a_hole(const Board& board, const Grid& marks) {
    const auto holes = GridAccess::words(BoardAccess::holes(board));
    const auto words = GridAccess::words(marks);
    for (std::size_t index = 0; index < holes.size(); ++index) {
        if ((holes[index] & words[index]) != 0) return true;
    }
    return false;
}

Grid flipped_by(const Board& board, const Grid& taps) {
    Grid changed(board.rows(), board.columns());
    std::vector<Position> flipped;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (!taps.at(row, column)) continue;
            list_flipped(board, {row, column}, flipped);
            for (const Position tile : flipped) {
                GridAccess::row(changed, tile.row)[tile.column / 64] ^= std::uint64_t{1} << (tile.column % 64);
            }
        }
    }
    return changed;
}

bool every_tap_flips_evenly(const Board& board, const Grid& witness) {
    if (BoardAccess::is_classic(board)) {
        // `plus` is symmetric: the taps that flip an odd share of a set are the tiles that tapping the set flips.
        std::uint64_t odd = 0;
        visit_classic_flips(witness, [&](std::size_t, std::uint64_t flipped, std::uint64_t) { odd |= flipped; });
        return odd == 0;
    }
    std::vector<Position> flipped;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (board.at(row, column) == Tile::hole) continue;
            list_flipped(board, {row, column}, flipped);
            const auto marked = [&](Position tile) { return witness.at(tile.row, tile.column); };
            if (std::count_if(flipped.begin(), flipped.end(), marked) % 2 != 0) return false;
        }
    }
    return true;
}

// Joins a verdict on "the goal is the picture, or all white" with one on "the goal is all black".
bool verdict_for_goal(const Board& board, bool picture_or_white, bool black, bool either) {
    if (BoardAccess::goal_picture(board) != nullptr || board.rules().goal == Goal::white) return picture_or_white;
    return board.rules().goal == Goal::black ? black : either;
}

const std::uint64_t* picture_words(const Board& board) {
    const Grid* picture = BoardAccess::goal_picture(board);
    return picture != nullptr ? GridAccess::words(*picture).data() : nullptr;
}

}  // namespace

void list_flipped(const Board& board, Position tap, std::vector<Position>& flipped) {
    const BoardAccess::Shape& shape = BoardAccess::shape(board.rules().pattern);
    const int rows = board.rows();
    const int columns = board.columns();
    const bool wrap = board.rules().wrap;
    const bool has_holes = BoardAccess::has_holes(board);
    const auto flip = [&](int row, int column) {
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        if (!has_holes || !BoardAccess::holes(board).at(row, column)) flipped.push_back({row, column});
    };
    const auto around = [&](int index, int size) {
        return wrap && (index < 0 || index >= size) ? (index % size + size) % size : index;
    };

    flipped.clear();
    switch (shape.kind) {
        case BoardAccess::Shape::Kind::offsets:
            for (const Offset offset : shape.offsets) {
                flip(around(tap.row + offset.down, rows), around(tap.column + offset.right, columns));
            }
            if (wrap && 2 * shape.reach >= std::min(rows, columns)) {
                const auto key = [](Position tile) { return std::make_tuple(tile.row, tile.column); };
                const auto before = [&](Position left, Position right) { return key(left) < key(right); };
                const auto equal = [&](Position left, Position right) { return key(left) == key(right); };
                std::sort(flipped.begin(), flipped.end(), before);
                flipped.erase(std::unique(flipped.begin(), flipped.end(), equal), flipped.end());
            }
            break;
        case BoardAccess::Shape::Kind::lines:
            for (int row = 0; row < rows; ++row) flip(row, tap.column);
            for (int column = 0; column < columns; ++column) {
                if (column != tap.column) flip(tap.row, column);
            }
            break;
        case BoardAccess::Shape::Kind::matrix:
            for (int tile = 0; tile < rows * columns; ++tile) {
                if (shape.matrix.at(tap.row * columns + tap.column, tile)) flip(tile / columns, tile % columns);
            }
            break;
    }
}

bool is_solution(const Board& board, const Grid& taps) {
    if (!same_size(board, taps) || marks_a_hole(board, taps)) return false;
    const auto start = GridAccess::words(board.black());
    const std::uint64_t* picture = picture_words(board);
    std::uint64_t off_picture = 0;
    std::uint64_t white = 0;
    const auto compare = [&](std::size_t index, std::uint64_t flipped, std::uint64_t tiles) {
        const std::uint64_t end = start[index] ^ flipped;
        off_picture |= picture != nullptr ? (end ^ picture[index]) & tiles : end;
        white |= end ^ tiles;
    };
    if (BoardAccess::is_classic(board)) {
        visit_classic_flips(taps, compare);
    } else {
        const Grid changed = flipped_by(board, taps);
        const auto words = GridAccess::words(changed);
        visit_tiles(board, [&](std::size_t index, std::uint64_t tiles) { compare(index, words[index], tiles); });
    }
    return verdict_for_goal(board, off_picture == 0, white == 0, off_picture == 0 || white == 0);
}

bool is_witness(const Board& board, const Grid& witness) {
    if (!same_size(board, witness) || marks_a_hole(board, witness)) return false;
    const auto start = GridAccess::words(board.black());
    const auto marks = GridAccess::words(witness);
    const std::uint64_t* picture = picture_words(board);
    std::uint64_t off_picture = 0;
    std::uint64_t white = 0;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        off_picture ^= marks[index] & (picture != nullptr ? start[index] ^ picture[index] : start[index]);
        white ^= marks[index] & ~start[index];
    }
    const bool odd_off_picture = std::popcount(off_picture) % 2 != 0;
    const bool odd_white = std::popcount(white) % 2 != 0;
    return verdict_for_goal(board, odd_off_picture, odd_white, odd_off_picture && odd_white) &&
           every_tap_flips_evenly(board, witness);
}

}  // namespace fewest::taps
