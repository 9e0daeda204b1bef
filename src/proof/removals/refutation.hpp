// Branch and bound that writes down why no heavier set exists.
//
// A guard says that one does. Each pricing is one sum of rows, which is contradictory or settles some variables, and
// each branch that fails is a clause. The checker redoes all else by propagation, so the search settles nothing that
// propagation would not.
#pragma once

#include <cstdint>
#include <span>

#include "proof/removals/model.hpp"

namespace fewest::proof {

/// The row that those of `pieces` that stay weigh at most `heaviest`. Vertex i of `graph` is pieces[i].
/// Throws std::logic_error if they can weigh more.
RowId bound_by_search(const RemovalsModel& model, std::span<const int> pieces, const graph::Graph& graph,
                      std::int64_t heaviest, Log& log, Budget& budget);

}  // namespace fewest::proof
