// The proof for removals: a flow if there is one; otherwise swaps, and a search in each component that they leave.
#pragma once

#include "proof/removals/model.hpp"

namespace fewest::proof {

/// `result` has been replayed, and is optimal or unsolvable.
void prove(const RemovalsModel& model, const Result& result, Text& text, Budget& budget);

}  // namespace fewest::proof
