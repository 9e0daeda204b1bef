// The lightest vertex cover of a bipartite graph, as a minimum cut, by the pseudoflow method (Hochbaum, 2008).
#pragma once

#include <vector>

#include "graph/graph.hpp"

namespace fewest::graph {

struct Flow {
    /// Sent along edges, with no vertex passing more than its weight. Every cover weighs at least this.
    Worth total = 0;
    /// Vertices that touch every edge and weigh `total`. Empty if the search was stopped.
    std::vector<char> in_cover;
    /// In the place of a right vertex's neighbour list, what came from each of its neighbours, in their rising order.
    /// It means that only if the left side weighs `total`.
    std::vector<int> received{};
};

/// The graph has no lines, and each edge joins a vertex with is_left set to one without.
Flow maximum_flow(const Graph& graph, const std::vector<char>& is_left, Meter& meter);

}  // namespace fewest::graph
