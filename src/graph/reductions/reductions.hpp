// Exact reductions: rules that shrink a graph and lower the worth of its best independent set by a known amount.
// Unconfined vertices and funnels are from Xiao and Nagamochi (2013); a funnel of degree 2 is the usual folding.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace fewest::graph {

/// Isolated vertices are always taken. The other rules can be switched off so that each is tested alone.
/// Under weights only domination applies, in a wider form.
struct ReductionRules {
    bool domination = true;
    bool funnels = true;
    bool unconfined = true;
};

struct Kernel {
    Graph graph;
    /// For each vertex of `graph`, the vertex that it was.
    Vertices origins;
    /// One list for each vertex gained, in order: the vertex to take, then its stand-in and the rivals that call for
    /// it.
    Lists gains;
    Worth gained = 0;

    /// Turns an independent set of `graph` into one of the unreduced graph that is worth `gained` more.
    [[nodiscard]] Vertices lift(std::span<const int> set, int unreduced_size) const;
};

/// Writes every line out as edges while it works. The result means nothing once the meter has stopped.
Kernel reduce(const Graph& graph, Meter& meter, const ReductionRules& rules = {});

}  // namespace fewest::graph
