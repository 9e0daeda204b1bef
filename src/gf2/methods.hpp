// The simpler ways to a light word. lightest.hpp chooses among these and the others.
#pragma once

#include <cstdint>

#include "gf2/search.hpp"
#include "gf2/tally.hpp"

namespace fewest::gf2 {

/// Weighs every word in turn, with no tables. At most 62 dimensions.
void enumerate(Search& search);

/// Weighs every word by one transform of the whole coset's tally.
void transform_whole(const Tally& tally, Search& search);

/// Proves nothing. Moves to the lightest word within a few random patterns, over and over, for about `work` operations.
void improve(std::uint64_t work, Search& search);

}  // namespace fewest::gf2
