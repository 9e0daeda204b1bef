// Shares out the time for one hard component among local search, pricing, bitsets and strips, in turns that grow.
#pragma once

#include <cstdint>

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::graph {

/// The work after which a search with no time limit asks whether a proof is in reach: some ten seconds.
inline Tunable<std::int64_t> patience{3'000'000'000};
/// A proof is out of reach if it seems to need more work than this: some days.
inline Tunable<double> horizon{1e14};
/// Lines make good rows, so among them the bitset search wins only where the gap is wide and it ends within
/// milliseconds.
inline Tunable<double> most_bit_work_on_lines{2e6};

/// Improves `best` until it is proven, the meter stops, no proof is in reach, or about `effort` units are spent.
Ending run_portfolio(const Graph& graph, Incumbent& best, std::int64_t effort, Meter& meter);

}  // namespace fewest::graph
