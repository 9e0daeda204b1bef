// Pieces that some best solution removes, because a swap would free any set of them at no loss.
//
// Suppose that a piece stays. A rival of just one of the pieces known to stay could take its place, if it is as heavy,
// unless one of its other neighbours stays too. If it has one such neighbour, that one is known to stay; if it has
// none, the piece can go. These are the unconfined pieces of Xiao and Nagamochi, and with no step, domination.
#pragma once

#include <vector>

#include "proof/removals/model.hpp"

namespace fewest::proof {

/// For each piece, the row that removes it, or `no_row`. Makes the same swaps in `kept`.
/// A swap must respect every row there is, so this comes before any other step.
std::vector<RowId> remove_by_swaps(const RemovalsModel& model, std::vector<bool>& kept, Log& log, Budget& budget);

}  // namespace fewest::proof
