#include "taps/equations/incidence.hpp"

#include <cstdint>

#include "taps/board_access.hpp"

namespace fewest::taps {
namespace {

using ShapeKind = BoardAccess::Shape::Kind;
constexpr std::uint32_t no_number = ~0U;

// The steps that can stay on this board. On a torus each is taken forwards, and those that coincide count once.
std::vector<Offset> steps_on(const Board& board) {
    const int rows = board.rows();
    const int columns = board.columns();
    std::vector<Offset> steps;
    Grid taken(rows, columns);
    for (const Offset offset : BoardAccess::shape(board.rules().pattern).offsets) {
        if (!board.rules().wrap) {
            if (std::abs(offset.down) < rows && std::abs(offset.right) < columns) steps.push_back(offset);
            continue;
        }
        const Offset step{(offset.down % rows + rows) % rows, (offset.right % columns + columns) % columns};
        if (!taken.at(step.down, step.right)) steps.push_back(step);
        taken.set(step.down, step.right);
    }
    return steps;
}

// Under `lines`, a tile flips with its own tap and with the parities of the taps in its row and in its column. With
// those parities as further unknowns, each defined by an equation, the system is sparse.
gf2::Incidence incidence_of_lines(const Board& board, const Numbering& numbering,
                                  std::span<const std::uint32_t> numbers) {
    const int rows = board.rows();
    const int columns = board.columns();
    gf2::Incidence incidence;
    for (int line = 0; line < rows + columns; ++line) {
        incidence.add(line);
        for (int along = 0; along < (line < rows ? columns : rows); ++along) {
            const std::uint32_t tile = numbers[line < rows ? line * columns + along : along * columns + line - rows];
            if (tile != no_number) incidence.add(tile);
        }
        incidence.end_unknown();
    }
    for (const Position tap : numbering.tiles) {
        incidence.add(tap.row);
        incidence.add(rows + tap.column);
        incidence.add(numbers[tap.row * columns + tap.column]);
        incidence.end_unknown();
    }
    return incidence;
}

}  // namespace

Numbering number_tiles(const Board& board) {
    Numbering numbering;
    if (BoardAccess::shape(board.rules().pattern).kind == ShapeKind::lines) {
        numbering.first_tile = board.rows() + board.columns();
    }
    const bool by_rows = board.columns() <= board.rows();
    const int side = by_rows ? board.columns() : board.rows();
    for (int index = 0; index < board.rows() * board.columns(); ++index) {
        const Position tile = by_rows ? Position{index / side, index % side} : Position{index % side, index / side};
        if (board.at(tile.row, tile.column) != Tile::hole) numbering.tiles.push_back(tile);
    }
    return numbering;
}

gf2::Incidence incidence_of(const Board& board, const Numbering& numbering) {
    const int rows = board.rows();
    const int columns = board.columns();
    std::vector<std::uint32_t> numbers(rows * columns, no_number);
    auto next = static_cast<std::uint32_t>(numbering.first_tile);
    for (const Position tile : numbering.tiles) numbers[tile.row * columns + tile.column] = next++;

    const BoardAccess::Shape& shape = BoardAccess::shape(board.rules().pattern);
    if (shape.kind == ShapeKind::lines) return incidence_of_lines(board, numbering, numbers);

    gf2::Incidence incidence;
    const auto add_square = [&](std::size_t square) {
        if (numbers[square] != no_number) incidence.add(numbers[square]);
    };
    const std::vector<Offset> steps = steps_on(board);
    const bool wrap = board.rules().wrap;
    for (const Position tap : numbering.tiles) {
        if (shape.kind == ShapeKind::matrix) {
            gf2::for_each_one(shape.matrix.row_bits(tap.row * columns + tap.column), add_square);
        }
        for (const Offset step : steps) {
            const int row = wrap ? (tap.row + step.down) % rows : tap.row + step.down;
            const int column = wrap ? (tap.column + step.right) % columns : tap.column + step.right;
            if (row >= 0 && row < rows && column >= 0 && column < columns) add_square(row * columns + column);
        }
        incidence.end_unknown();
    }
    return incidence;
}

}  // namespace fewest::taps
