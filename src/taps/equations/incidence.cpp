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

// Under `lines`, a tile turns with the taps in its row and those in its column, less its own, which are among both.
// With the negatives of those sums as further unknowns, each defined by an equation, the system is sparse.
gf2::Incidence incidence_of_lines(const Board& board, const Numbering& numbering,
                                  std::span<const std::uint32_t> numbers) {
    const int rows = board.rows();
    const int columns = board.columns();
    gf2::Incidence incidence(numbering.helpers + numbering.tiles.size());
    for (int line = 0; line < rows + columns; ++line) {
        incidence.add(line);
        for (int along = 0; along < (line < rows ? columns : rows); ++along) {
            const std::uint32_t tile = numbers[line < rows ? line * columns + along : along * columns + line - rows];
            if (tile != no_number) incidence.add(tile);
        }
        incidence.end_unknown();
    }
    for (const Position tap : numbering.moves) {
        incidence.add(tap.row);
        incidence.add(rows + tap.column);
        if (const std::uint32_t own = numbers[tap.row * columns + tap.column]; own != no_number) incidence.add(own);
        incidence.end_unknown();
    }
    return incidence;
}

}  // namespace

Numbering number_tiles(const Board& board) {
    Numbering numbering;
    if (BoardAccess::shape(board.rules().pattern).kind == ShapeKind::lines) {
        numbering.helpers = board.rows() + board.columns();
    }
    const bool has_buttons = BoardAccess::has_buttons(board);
    const bool by_rows = board.columns() <= board.rows();
    const int side = by_rows ? board.columns() : board.rows();
    for (int index = 0; index < board.rows() * board.columns(); ++index) {
        const Position tile = by_rows ? Position{index / side, index % side} : Position{index % side, index / side};
        if (BoardAccess::is_bound(board, tile.row, tile.column)) numbering.tiles.push_back(tile);
        if (!has_buttons && board.can_tap(tile.row, tile.column)) numbering.moves.push_back(tile);
    }
    for (int button = 0; has_buttons && button < board.move_columns(); ++button) numbering.moves.push_back({0, button});
    return numbering;
}

gf2::Incidence incidence_of(const Board& board, const Numbering& numbering, gf2::Allowance allowance) {
    const int rows = board.rows();
    const int columns = board.columns();
    std::vector<std::uint32_t> numbers(rows * columns, no_number);
    auto next = static_cast<std::uint32_t>(numbering.helpers);
    for (const Position tile : numbering.tiles) numbers[tile.row * columns + tile.column] = next++;

    const BoardAccess::Shape& shape = BoardAccess::shape(board.rules().pattern);
    if (shape.kind == ShapeKind::lines) return incidence_of_lines(board, numbering, numbers);

    gf2::Incidence incidence(next);
    const auto add_square = [&](std::size_t square) {
        if (numbers[square] != no_number) incidence.add(numbers[square]);
    };
    const std::vector<Offset> steps = steps_on(board);
    const bool wrap = board.rules().wrap;
    for (const Position tap : numbering.moves) {
        const std::size_t before = incidence.entries();
        if (shape.kind == ShapeKind::buttons) {
            for (const int square : shape.buttons[tap.row * columns + tap.column]) add_square(square);
        }
        for (const Offset step : steps) {
            const int row = wrap ? (tap.row + step.down) % rows : tap.row + step.down;
            const int column = wrap ? (tap.column + step.right) % columns : tap.column + step.right;
            if (row >= 0 && row < rows && column >= 0 && column < columns) add_square(row * columns + column);
        }
        incidence.end_unknown();
        // A growing vector needs its room twice over.
        allowance.hold(8 * static_cast<double>(incidence.entries() - before));
        allowance.spend(4 * (steps.size() + incidence.entries() - before));
    }
    return incidence;
}

modular::Structure structure_of(const gf2::Incidence& incidence, const Numbering& numbering,
                                std::span<const std::uint32_t> unknowns, int colours,
                                const std::vector<modular::Digits>& patterns, const gf2::Allowance& allowance) {
    modular::Structure structure;
    // With more, one step of a branching search would hold up a poll.
    constexpr std::size_t most_entries = 1 << 22;
    if (numbering.helpers == 0 && incidence.entries() <= most_entries) {
        std::vector<std::uint32_t> numbers(incidence.equations(), no_number);
        std::uint32_t count = 0;
        for (const std::uint32_t unknown : unknowns) {
            for (const std::uint32_t equation : incidence[unknown]) {
                if (numbers[equation] == no_number) numbers[equation] = count++;
            }
        }
        structure.checks = gf2::Incidence(count);
        for (const std::uint32_t unknown : unknowns) {
            for (const std::uint32_t equation : incidence[unknown]) structure.checks.add(numbers[equation]);
            structure.checks.end_unknown();
        }
    }
    if (colours == 2 && structure.has_checks()) structure.sweep = modular::plan_sweep(structure.checks, allowance);
    if (patterns.empty()) return structure;

    std::vector<std::vector<std::uint32_t>> lines(2);
    for (const std::uint32_t unknown : unknowns) {
        lines[0].push_back(numbering.moves[unknown - numbering.helpers].row);
        lines[1].push_back(numbering.moves[unknown - numbering.helpers].column);
    }
    // One row, as of buttons, has no lines.
    if (std::equal(lines[0].begin() + 1, lines[0].end(), lines[0].begin())) lines.clear();
    structure.split = modular::plan_split(patterns, colours, lines, allowance);
    return structure;
}

Wiring::Wiring(const Board& board)
    : rows_(board.rows()),
      columns_(board.columns()),
      rules_(board.rules()),
      holes_(board.holes()),
      locked_(board.locked()),
      exempt_(BoardAccess::exempt(board)) {}

bool Wiring::serves(const Board& board) const {
    const Rules& rules = board.rules();
    return board.rows() == rows_ && board.columns() == columns_ && rules.wrap == rules_.wrap &&
           rules.colours == rules_.colours && rules.pattern == rules_.pattern && board.holes() == holes_ &&
           board.locked() == locked_ && BoardAccess::exempt(board) == exempt_;
}

std::size_t Wiring::bytes() const {
    std::size_t bytes = 0;
    for (const std::vector<int>& tiles : BoardAccess::shape(rules_.pattern).buttons) bytes += 32 + 4 * tiles.size();
    return bytes;
}

}  // namespace fewest::taps
