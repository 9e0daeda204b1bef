// The steps of the augmented Lagrangian method, for the search in floats and for certificates in doubles.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "graph/pricing/program.hpp"

namespace fewest::graph {

/// Short rows converge faster when each step goes a little too far. Long ones then swing.
inline constexpr float usual_overshoot = 1.4F;
inline constexpr int longest_overshooting_row = 16;
/// A lower price can wake many members at once, so in longer rows the step is checked and taken back in part.
inline constexpr int longest_unchecked_row = 4;
/// Keeps the step finite in a row with no positive pull.
inline constexpr float price_damping = 1;

/// Lower for a variable in many rows, which would otherwise be thrown about by each in turn.
template <class Real>
constexpr Real mobility_in(Real rows) noexcept {
    return rows > 8 ? 8 / rows : 1;
}

template <class Real>
struct Pull {
    /// A variable's value plus its profit times its mobility. Clipped to 0..1, this is its next value.
    Real value = 0;
    Real mobility = 0;
};

/// One Newton step towards the price at which the row is just full.
template <class AnyRow, class Real>
inline void move_price(AnyRow& row, std::span<const int> members, Pull<Real>* pulls, Real overshoot) {
    // The members' positive pulls, and the mobility behind them, if the price rose by `step`.
    const auto fill_at = [&](Real step) {
        Pull<Real> fill;
        for (const int member : members) {
            const Pull<Real> pull = pulls[member];
            const Real value = pull.value - step * pull.mobility;
            fill.value += value + std::abs(value);
            fill.mobility += pull.mobility + std::copysign(pull.mobility, value);
        }
        return Pull<Real>{fill.value / 2, fill.mobility / 2};
    };
    const Pull<Real> gate = row.gate == no_gate ? Pull<Real>() : pulls[row.gate];
    const Real room = static_cast<Real>(row.limit) + std::max<Real>(gate.value, 0);
    const Pull<Real> fill = fill_at(0);
    if (row.price == 0 && fill.value <= room && !row.is_equation) return;
    Real step = (fill.value - room) / (fill.mobility + gate.mobility + price_damping);
    if (step < 0 && std::ssize(members) > longest_unchecked_row) {
        const Pull<Real> after = fill_at(step);
        const Real excess = after.value - room - step * gate.mobility;
        if (excess > 0) step += excess / (after.mobility + gate.mobility);
    }
    if (std::ssize(members) <= longest_overshooting_row) step *= overshoot;
    if (!row.is_equation) step = std::max(step, -row.price);
    row.price += step;
    for (const int member : members) pulls[member].value -= step * pulls[member].mobility;
    if (row.gate != no_gate) pulls[row.gate].value += step * gate.mobility;
}

/// Moves a variable to where it is pulled. Returns its profit if that is positive, or else 0.
template <class Real>
inline Real move_value(Real& value, Pull<Real>& pull) {
    const Real drift = pull.value - value;
    value = std::min<Real>((pull.value + std::abs(pull.value)) / 2, 1);
    pull.value = value + drift;
    return (drift + std::abs(drift)) / (2 * pull.mobility);
}

}  // namespace fewest::graph
