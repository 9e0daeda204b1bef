// Shares out the time for one hard component among annealing, pricing and strips, in turns that grow.
#pragma once

#include <cstdint>

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::graph {

/// Improves `best` until it is proven, the meter stops, no proof is in reach, or about `effort` units are spent.
/// Returns true in the last case alone.
bool run_portfolio(const Graph& graph, Incumbent& best, std::int64_t effort, Meter& meter);

}  // namespace fewest::graph
