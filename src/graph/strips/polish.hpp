// Improves a set one strip at a time: with the rest of the set held still, the strip's diagram gives its best part.
// Ties are broken at random, so the set also drifts among equally good ones, which opens further gains.
#pragma once

#include "core/random.hpp"
#include "graph/strips/strips.hpp"

namespace fewest::graph {

/// Visits each strip once. `is_in` marks an independent set, before and after, and its worth does not fall.
void polish(const Graph& graph, const Strips& strips, std::vector<char>& is_in, Random& random, Meter& meter);

}  // namespace fewest::graph
