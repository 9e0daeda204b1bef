// The heaviest independent set of any graph: reduce, split, and choose a method for each component.
#pragma once

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::graph {

inline constexpr std::int64_t full_effort = std::int64_t{1} << 62;

/// Improves `best` until it is proven, the meter stops, or no method can get further. A first set is always found.
/// Each hard component gets about `effort` units of work at most.
void find_heaviest_set(const Graph& graph, Incumbent& best, Meter& meter, std::int64_t effort = full_effort);

}  // namespace fewest::graph
