// From one solution to the lightest: searches each part of the quiet patterns, for each goal that can be reached.
#pragma once

#include <vector>

#include <fewest/taps.hpp>

#include "core/watch.hpp"
#include "taps/equations/equations.hpp"

namespace fewest::taps {

struct FirstSolution {
    int goal = 0;
    Grid taps{};
    /// Proven already.
    std::int64_t lower_bound = 0;
};

/// An optimal or stopped result, from the first solutions of one or two goals.
[[nodiscard]] Result minimise(const Board& board, const Equations& equations, std::vector<FirstSolution> solutions,
                              Watch& watch);

}  // namespace fewest::taps
