// Maximum matching in a bipartite graph, by push and relabel (Goldberg and Tarjan).
#pragma once

#include <vector>

#include "graph/lists.hpp"
#include "graph/meter.hpp"

namespace fewest::graph {

struct Matching {
    /// The partner of each node, or -1.
    std::vector<int> mate;
    /// Nodes that touch every edge. As many as the matching has pairs, which proves both optimal (Kőnig's theorem).
    /// Empty if the search was stopped.
    std::vector<char> in_cover;
    int pairs = 0;
};

/// `edges` is symmetric, and each edge joins a node with is_left set to one without.
Matching maximum_matching(const Lists& edges, const std::vector<char>& is_left, Meter& meter);

}  // namespace fewest::graph
