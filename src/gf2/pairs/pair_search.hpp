// The pair search: the lightest of 2^d words in about 2^(d/2) steps. docs/taps.md proves it exact.
//
// The keys of any two classes fix a word, up to a few unseen choices. So each word can be reached from its own two
// lightest classes. If these have levels x <= y, the other two have y or more, and the word's levels add up to at least
// x + 3y. Step T goes through the pairs of keys with x + 3y = T; after it, every word not yet seen is above T.
#pragma once

#include <cstdint>

#include "gf2/pairs/pairing.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

struct PairSearchReport {
    /// The words that the pairs went through.
    std::uint64_t candidates = 0;
    /// The weights that transforms computed for the lists.
    std::uint64_t entries = 0;
    bool short_of_memory = false;
};

/// Settles the search, unless it is stopped, memory is short, or that takes more work than `most_candidates` do.
PairSearchReport search_pairs(Pairing pairing, std::uint64_t most_candidates, Search& search);

}  // namespace fewest::gf2
