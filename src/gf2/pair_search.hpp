// The pair search: the lightest of 2^d words in about 2^(d/2) steps. docs/taps.md proves it exact.
//
// The keys of classes 0 and 1 fix a word, and so do those of classes 2 and 3. Each pair goes through its words in
// rising order of its own two levels. A word that neither has reached is heavy in both pairs, which bounds its weight.
#pragma once

#include <cstdint>

#include "gf2/pairing.hpp"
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
