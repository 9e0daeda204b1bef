// The two shapes of graph that a bipartite matching solves; under weights, a flow and an assignment.
#pragma once

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::graph {

/// Solves a graph that has edges alone and no odd cycle, or one whose vertices each hold at most two lines, one from
/// each of two families. Returns false, having changed nothing, for any other graph.
bool solve_by_matching(const Graph& graph, Incumbent& best, Meter& meter);

}  // namespace fewest::graph
