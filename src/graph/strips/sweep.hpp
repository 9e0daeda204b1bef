// Dynamic programming over a whole graph, vertex by vertex, with the strips bounding what each partial set can reach.
// Partial sets that block the same vertices ahead merge, and those that cannot beat the best set known are dropped.
// If more remain than the beam holds, the least promising go, and the best of them limits what the sweep proves.
#pragma once

#include <cstdint>

#include "graph/strips/strips.hpp"

namespace fewest::graph {

struct SweepResult {
    /// Empty if no set of the target size was found.
    Vertices set;
    /// No independent set is larger.
    std::int64_t bound = 0;
};

/// Looks for a set of at least `target` vertices. `strips` must have been certified.
SweepResult sweep(const Graph& graph, const Strips& strips, int target, std::size_t beam, Meter& meter);

/// The beam at which a sweep takes about this much memory.
std::uint64_t widest_beam(const Graph& graph, const Strips& strips, std::uint64_t bytes);

}  // namespace fewest::graph
