// Brings down weights that tower over their neighbours, so that the methods never see how far they spread.
//
// Let a vertex outweigh by d all its neighbours outside some clique of them. Some best set then has it or a member of
// that clique, so taking d from each of these lowers the optimum by just d. With no clique, the vertex is simply taken.
// This widens two rules of Lamm, Schulz, Strash, Williger and Zhang (2019). Lines stay lines.
#pragma once

#include <vector>

#include "graph/graph.hpp"

namespace fewest::graph {

/// Only a vertex of over so many times the weight at the lower quartile is looked at. Prices cope with less.
inline Tunable<int> towering_factor{8};

struct Transfers {
    /// The new weights, or none if no rule applied.
    std::vector<int> weights;
    /// For each transfer in order: its vertex, then the clique.
    Lists steps;
    Worth gained = 0;

    /// Turns an independent set into one that is worth `gained` more under the old weights than it is under the new.
    [[nodiscard]] Vertices lift(const Graph& graph, std::span<const int> set) const;
};

/// A stop only leaves some transfers undone.
Transfers transfer_weights(const Graph& graph, Meter& meter);

}  // namespace fewest::graph
