// The lightest word of a two-colour coset from its checks alone, in any dimension: Viterbi's algorithm on the syndrome
// trellis. It takes one position after another, and keeps the least cost for each state of the checks that are open.
#pragma once

#include "gf2/search.hpp"
#include "modular/coset.hpp"

namespace fewest::modular {

/// The coset has a plan for it. It cannot count.
[[nodiscard]] Ending sweep(const Coset& coset, gf2::Search& search);

}  // namespace fewest::modular
