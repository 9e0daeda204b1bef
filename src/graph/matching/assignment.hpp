// The heaviest matching in a bipartite graph, by shortest augmenting paths (the Hungarian method).
#pragma once

#include <vector>

#include "graph/graph.hpp"

namespace fewest::graph {

struct Link {
    int left = 0;
    int right = 0;
    int weight = 1;
};

struct Assignment {
    /// Links that share no node.
    std::vector<int> chosen;
    /// For each node; none is negative, and the two ends of each link have its weight between them. So no matching
    /// outweighs their sum, which is the weight of `chosen` unless the search was stopped.
    std::vector<Worth> prices;
};

Assignment heaviest_assignment(int nodes, const std::vector<Link>& links, Meter& meter);

}  // namespace fewest::graph
