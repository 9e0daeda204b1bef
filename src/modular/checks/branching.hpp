// Finds and proves words that are light for what their checks need, from the checks alone and in any dimension.
//
// A check that needs a turn needs one more press of one of its positions. So each is pressed in turn, and barred in the
// later branches. A position shares its weight evenly among its needy checks, and each turn that a check needs costs at
// least the smallest share on offer. That bound is tight for a few scattered taps, and for a tiling.
#pragma once

#include <cstdint>

#include "gf2/search.hpp"
#include "modular/coset.hpp"

namespace fewest::modular {

/// Searches below ever higher weights, and proves each that it finishes. Work counts visits to a check or position, of
/// which a second has about 2^28. For a census it offers each word once.
[[nodiscard]] Ending branch(const Coset& coset, std::int64_t work, gf2::Search& search);

/// Proves nothing. Over and over, takes back a few presses of the best word that lie close, and branches for lighter
/// ones.
Ending mend(const Coset& coset, std::int64_t work, gf2::Search& search);

}  // namespace fewest::modular
