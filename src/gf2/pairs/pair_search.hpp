// The pair search: the lightest of 2^d words in about 2^(d/2) steps. docs/taps.md proves it exact.
//
// The keys of any two classes fix a word, up to a few unseen choices. So each word can be reached from its own two
// lightest classes. If these have levels x <= y, the other two have y or more, and the word's levels add up to at least
// x + 3y. Step T goes through the pairs of keys with x + 3y = T; after it, every word not yet seen is above T.
#pragma once

#include "gf2/coset.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

/// The work past which the pair search is out of reach.
struct PairLimits {
    /// The rank of a class, whose listing takes 2^rank entries of a transform. At most 48.
    int rank = 0;
    /// The pairs of keys that are crossed.
    double candidates = 0;
};

/// It goes on from the journal's page "pairs".
Ending search_pairs(const Coset& coset, const PairLimits& limits, Search& search);

}  // namespace fewest::gf2
