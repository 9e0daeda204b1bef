// Joins two strips into a wider one, which has only the sets that lose little in the two together.
// Near the end of a proof the bound has little to spare, so such a strip is far smaller than one built whole.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "graph/strips/strips.hpp"

namespace fewest::graph {

/// Its paths are sets that both strips allow. They include all that weigh at most `slack` less than the two strips'
/// heaviest; if there is none, its root leads nowhere. Nothing, if `nodes_left` runs out or the meter stops.
/// Both strips must have been certified.
std::optional<Strips::Strip> joined(const Strips::Strip& left, const Strips::Strip& right, std::int64_t slack,
                                    std::atomic<std::int64_t>& nodes_left, Meter& meter);

}  // namespace fewest::graph
