// The simpler ways to a light word. lightest.hpp chooses among these and the others.
#pragma once

#include <cstdint>

#include "gf2/coset.hpp"
#include "gf2/scan.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

/// Weighs every word in turn, with no tables. At most 62 dimensions.
Ending enumerate(const Coset& coset, Search& search);

/// Weighs every word by one transform of the whole coset's tally. It goes on from the journal's page "transform".
/// It is out of reach if symmetries leave more than 2^most_bits words.
Ending transform_whole(const Coset& coset, Search& search, int most_bits = most_transform_bits);

/// Proves nothing. Moves to the lightest word within a few random patterns, over and over, for about `work` operations.
Ending improve(const Coset& coset, std::uint64_t work, Search& search);
/// The same, from a random word in place of the best.
Ending improve_afresh(const Coset& coset, std::uint64_t work, Search& search);

}  // namespace fewest::gf2
