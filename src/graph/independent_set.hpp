// The heaviest independent set of any graph: reduce, split, and choose a method for each component.
#pragma once

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::graph {

/// Improves `best` until it is proven, the meter stops, or no method can get further. A first set is always found.
void find_heaviest_set(const Graph& graph, Incumbent& best, Meter& meter);

}  // namespace fewest::graph
