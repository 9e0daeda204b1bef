// A first independent set and a first bound, each in one pass over the graph.
#pragma once

#include <span>

#include "graph/graph.hpp"

namespace fewest::graph {

/// Extends an independent set until no vertex can be added.
Vertices greedy_set(const Graph& graph, std::span<const int> start = {});

/// The price of cliques that together pay for each vertex's weight, which no independent set exceeds. Lines are tried
/// in their order and in reverse, so parallel lines should stand together. A stop only weakens the bound.
Worth clique_cover_bound(const Graph& graph, Meter& meter);

}  // namespace fewest::graph
