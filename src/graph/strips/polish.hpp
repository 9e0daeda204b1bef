// Two ways to improve a set. In both, `is_in` marks an independent set before and after, and its worth does not fall.
#pragma once

#include "core/random.hpp"
#include "graph/strips/strips.hpp"

namespace fewest::graph {

/// Visits each strip once: with the rest of the set held still, the strip's diagram gives its best part.
/// Ties are broken at random, so the set also drifts among equally good ones, which opens further gains.
/// The strips must not have been joined.
void polish(const Graph& graph, const Strips& strips, std::vector<char>& is_in, Random& random, Meter& meter);

/// Takes the heaviest set within the union of this one and another. That union is bipartite, so a matching finds it.
void mix_in(const Graph& graph, std::span<const int> other, std::vector<char>& is_in, Meter& meter);

}  // namespace fewest::graph
