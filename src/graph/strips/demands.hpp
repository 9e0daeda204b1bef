// Of several best sets, a search needs only the first: the one that takes a vertex where it first differs from another.
// If that set left a vertex out, and had at most one neighbour of it that could make way, it would not be the first.
// So it has a vertex of each *demand*: a vertex and its neighbours, without a clique of those that could make way.
#pragma once

#include "graph/graph.hpp"

namespace fewest::graph {

/// A longer demand is nearly always met, and only multiplies the states of a diagram.
inline Tunable<int> longest_demand{8};

/// The demands of a graph without lines, each in rising order. They mean nothing once the meter has stopped.
Lists demands_of(const Graph& graph, Meter& meter);

/// Those that lie within the vertices, which must be in rising order, by their places there.
Lists demands_within(const Lists& demands, std::span<const int> vertices);

}  // namespace fewest::graph
