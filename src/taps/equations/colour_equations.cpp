#include "taps/equations/colour_equations.hpp"

#include <numeric>
#include <utility>

#include "core/ensure.hpp"
#include "taps/change.hpp"

namespace fewest::taps {

using modular::Digits;
using modular::DigitsView;

ColourEquations::ColourEquations(const Board& board)
    : colours_(board.rules().colours),
      columns_(board.columns()),
      move_columns_(board.move_columns()),
      places_(static_cast<std::size_t>(board.move_rows()) * move_columns_),
      numbering_(number_tiles(board)),
      system_(incidence_of(board, numbering_), colours_) {
    for (modular::KernelPart& part : system_.kernel_parts(numbering_.helpers)) {
        std::vector<std::size_t> places;
        places.reserve(part.unknowns.size());
        for (const std::uint32_t unknown : part.unknowns) places.push_back(place_of(unknown));
        std::vector<std::uint32_t> order(places.size());
        std::iota(order.begin(), order.end(), 0);
        modular::Chain chain(part.vectors, order, colours_);
        parts_.push_back({std::move(places), std::move(part.vectors), std::move(chain)});
    }
}

std::size_t ColourEquations::bytes() const noexcept {
    std::size_t bytes = system_.bytes();
    for (const Part& part : parts_) bytes += (part.patterns.size() + part.chain.links.size() + 12) * part.places.size();
    return bytes;
}

std::size_t ColourEquations::place_of(std::size_t unknown) const noexcept {
    const Position move = numbering_.moves[unknown - numbering_.helpers];
    return static_cast<std::size_t>(move.row) * move_columns_ + move.column;
}

Digits ColourEquations::right_side_of(DigitsView turns) const {
    Digits right_side(numbering_.helpers);
    for (const Position tile : numbering_.tiles) {
        const int need = turns[tile.row * columns_ + tile.column];
        right_side.push_back(numbering_.helpers > 0 ? modular::negated(need, colours_) : need);
    }
    return right_side;
}

Digits ColourEquations::taps_of(DigitsView unknowns) const {
    Digits taps(places_);
    for (std::size_t unknown = numbering_.helpers; unknown < unknowns.size(); ++unknown) {
        taps[place_of(unknown)] = unknowns[unknown];
    }
    return taps;
}

std::optional<Digits> ColourEquations::solve(DigitsView turns) const {
    const std::optional<Digits> unknowns = system_.solve(right_side_of(turns)).solution;
    return unknowns ? std::optional(taps_of(*unknowns)) : std::nullopt;
}

Digits ColourEquations::witness(const Board& board) const {
    const Digits right_side = right_side_of(turns_to(board, 0));
    modular::DenseSystem::Outcome outcome;
    if (goal_count(board) == 1) {
        outcome = system_.solve(right_side);
    } else {
        // One more move, which turns every tile, leads from each goal to the next. So its witness serves them all.
        const gf2::Incidence own = incidence_of(board, numbering_);
        gf2::Incidence extended(own.equations());
        for (std::size_t tile = numbering_.helpers; tile < own.equations(); ++tile) extended.add(tile);
        extended.end_unknown();
        for (std::size_t unknown = 0; unknown < own.unknowns(); ++unknown) {
            for (const std::uint32_t equation : own[unknown]) extended.add(equation);
            extended.end_unknown();
        }
        outcome = modular::SparseSystem(std::move(extended), colours_).solve(right_side);
    }
    ensure(!outcome.solution, "a solution of a board that has none");
    Digits witness(static_cast<std::size_t>(board.rows()) * columns_);
    std::size_t equation = numbering_.helpers;
    for (const Position tile : numbering_.tiles)
        witness[tile.row * columns_ + tile.column] = outcome.contradiction[equation++];
    return witness;
}

}  // namespace fewest::taps
