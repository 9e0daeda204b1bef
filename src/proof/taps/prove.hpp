// The proof for taps: clauses for the relations, then a walk through all choices of the free moves.
#pragma once

#include "proof/taps/model.hpp"

namespace fewest::proof {

/// `result` has been replayed, and is optimal or unsolvable.
void prove(const TapsModel& model, const Result& result, Text& text, Budget& budget);

}  // namespace fewest::proof
