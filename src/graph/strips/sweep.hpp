// A sweep in search of a better set. Partial sets that cannot reach the target are dropped.
// If more remain than the beam holds, the least promising go, and the best of them limits what the sweep proves.
#pragma once

#include <cstdint>

#include "graph/strips/strips.hpp"

namespace fewest::graph {

/// Freeing fewer links than this is not worth a pass over them.
inline Tunable<std::size_t> least_tidied_trails{1 << 16};

struct SweepResult {
    /// Empty if no set of the target worth was found.
    Vertices set;
    /// No independent set is worth more.
    Worth bound = 0;
};

/// Looks for the best set, if it is worth at least `target`. `strips` must have been certified.
SweepResult sweep(const Graph& graph, const Strips& strips, Worth target, std::size_t beam, Meter& meter);

/// The beam at which a sweep takes about this much memory.
std::uint64_t widest_beam(const Graph& graph, const Strips& strips, std::uint64_t bytes);

}  // namespace fewest::graph
