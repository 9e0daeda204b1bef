// Points for the vertices of a graph that is no board, so that it can be cut into strips. No result depends on them.
#pragma once

#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace fewest::graph {

/// Positions on a lattice that has about one of them a square, as seen along their shortest axis.
/// `mean_degree` tells how densely they lie within `radius`.
std::vector<Point> points_of_positions(int dimensions, std::span<const double> coordinates, double radius,
                                       double mean_degree);

/// For a connected graph without lines: points from the distances to two pairs of far vertices.
/// Empty if the graph is too far from flat for strips to be of use, or if the meter stops.
std::vector<Point> points_by_distances(const Graph& graph, Meter& meter);

}  // namespace fewest::graph
