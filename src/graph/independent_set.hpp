// The largest independent set of any graph: reduce, split, and choose a method for each component.
#pragma once

#include "core/watch.hpp"
#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::graph {

/// Improves `best` until it is proven, the watch stops, or no method can get further. A first set is always found.
void find_largest_set(const Graph& graph, Incumbent& best, Watch& watch);

}  // namespace fewest::graph
