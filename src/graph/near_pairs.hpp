// The pairs of points that lie within a radius of each other, found through a grid of cells.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <fewest/graph.hpp>

namespace fewest::graph {

/// A radius reaches this many times its length, so that a computed square root reaches its own distance.
inline constexpr double reach_of_a_radius = 1 + 1e-9;

/// Each pair once, in no order. Nothing if there are more than `most`, and then no memory was set aside for them.
std::optional<std::vector<fewest::Graph::Edge>> near_pairs(int dimensions, std::span<const double> coordinates,
                                                           double radius, std::int64_t most);

}  // namespace fewest::graph
