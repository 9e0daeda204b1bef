// The shortest proof there is: each removed piece spreads its weight over kept neighbours, none of which gets more than
// its own. The pairs' rows, each times its share, then sum to the bound. Between two colours such shares always exist.
#pragma once

#include <vector>

#include "proof/removals/model.hpp"

namespace fewest::proof {

/// The row that no solution costs less than `kept`, which removes some piece; or `no_row` if there are no such shares.
RowId bound_by_flow(const RemovalsModel& model, const std::vector<bool>& kept, Log& log, Budget& budget);

}  // namespace fewest::proof
