// Counts the near-best sets of a graph without lines by a sweep. Every partial set that can still come near the optimum
// is kept, with the number of ways to reach each of its best few worths.
#pragma once

#include <cstdint>
#include <memory>

#include "graph/counting/spectrum.hpp"
#include "graph/strips/strips.hpp"

namespace fewest::graph {

/// Fills in `spectrum` if it finishes. It is paused, to no use, once it seems to need more than `work`.
Ending count_by_sweep(const Graph& graph, const Strips& strips, Worth optimum, int within, std::int64_t work,
                      Spectrum& spectrum, Meter& meter);

/// The best sets as the paths of a diagram, with vertex v named origins[v]. Null if the meter stops.
std::unique_ptr<Catalogue> catalogue_by_sweep(const Graph& graph, const Strips& strips, Worth optimum, Vertices origins,
                                              Meter& meter);

}  // namespace fewest::graph
