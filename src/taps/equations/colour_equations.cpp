#include "taps/equations/colour_equations.hpp"

#include <numeric>
#include <utility>

#include "core/ensure.hpp"
#include "taps/change.hpp"

namespace fewest::taps {

using modular::Digits;
using modular::DigitsView;

ColourEquations::ColourEquations(const Board& board, const gf2::Allowance& allowance)
    : colours_(board.rules().colours),
      columns_(board.columns()),
      move_columns_(board.move_columns()),
      places_(static_cast<std::size_t>(board.move_rows()) * move_columns_),
      numbering_(number_tiles(board)),
      system_(incidence_of(board, numbering_, allowance), colours_, allowance) {}

void ColourEquations::divide(gf2::Allowance allowance) const {
    if (!parts_.empty()) return;
    std::vector<Part> parts;
    for (modular::KernelPart& kernel : system_.kernel_parts(numbering_.helpers, allowance)) {
        Part& part = parts.emplace_back(Part{{}, std::move(kernel.vectors)});
        for (const std::uint32_t unknown : kernel.unknowns) part.places.push_back(place_of(unknown));
        // The chain, and a walk's copy, are as large as the patterns. One that takes over a few seconds could not be
        // walked.
        const auto count = static_cast<double>(part.patterns.size());
        const double digits = count * static_cast<double>(part.places.size());
        allowance.spend(static_cast<std::uint64_t>(digits));
        if (allowance.has(3 * digits) && count * digits <= 0x1p35) {
            allowance.hold(2 * digits);
            std::vector<std::uint32_t> order(part.places.size());
            std::iota(order.begin(), order.end(), 0);
            part.chain.emplace(part.patterns, order, colours_, allowance);
        }
        if (part.chain && part.chain->size_bits() < fewest_for_structure()) continue;
        part.structure =
            structure_of(system_.incidence(), numbering_, kernel.unknowns, colours_, part.patterns, allowance);
    }
    parts_ = std::move(parts);
}

std::uint64_t ColourEquations::bytes() const noexcept {
    return 2 * system_.bytes() + 6 * std::uint64_t{system_.nullity()} * places_;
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

Digits ColourEquations::witness(const Board& board, const gf2::Allowance& allowance) const {
    const Digits right_side = right_side_of(turns_to(board, 0));
    modular::DenseSystem::Outcome outcome;
    if (goal_count(board) == 1) {
        outcome = system_.solve(right_side);
    } else {
        // One more move, which turns every tile, leads from each goal to the next. So its witness serves them all.
        const gf2::Incidence& own = system_.incidence();
        gf2::Incidence extended(own.equations());
        for (std::size_t tile = numbering_.helpers; tile < own.equations(); ++tile) extended.add(tile);
        extended.end_unknown();
        for (std::size_t unknown = 0; unknown < own.unknowns(); ++unknown) {
            for (const std::uint32_t equation : own[unknown]) extended.add(equation);
            extended.end_unknown();
        }
        outcome = modular::SparseSystem(std::move(extended), colours_, allowance).solve(right_side);
    }
    ensure(!outcome.solution, "a solution of a board that has none");
    Digits witness(static_cast<std::size_t>(board.rows()) * columns_);
    std::size_t equation = numbering_.helpers;
    for (const Position tile : numbering_.tiles)
        witness[tile.row * columns_ + tile.column] = outcome.contradiction[equation++];
    return witness;
}

}  // namespace fewest::taps
