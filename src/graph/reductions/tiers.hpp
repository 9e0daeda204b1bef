// Draws two tiers of weights together. Write each weight as a multiple of some step and a remainder. If no set's
// remainders add up to a step, sets compare by their steps first, and any smaller step of which that holds does as
// well.
#pragma once

#include <vector>

#include "graph/graph.hpp"

namespace fewest::graph {

struct Tiers {
    /// The new weights, or none if no step could be made much smaller.
    std::vector<int> weights;
    Worth old_step = 1;
    Worth new_step = 1;

    /// Turns a worth or a bound under the new weights into one under the old.
    [[nodiscard]] Worth restored(Worth worth) const noexcept { return worth / new_step * old_step + worth % new_step; }
};

Tiers draw_tiers_together(const Graph& graph, Meter& meter);

}  // namespace fewest::graph
