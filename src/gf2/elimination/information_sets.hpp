// Finds and proves words that are very light, in any dimension, in the manner of Brouwer and Zimmermann.
//
// An information set is d columns with independent vectors, so exactly one word has them in any given states. Once the
// words with at most k dear columns in a set are weighed, every other word pays for k + 1 columns of that set. Disjoint
// sets add up.
#pragma once

#include <cstdint>

#include "core/tunable.hpp"
#include "gf2/coset.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

/// Operations between polls: about a millisecond.
inline Tunable<std::int64_t> set_work_a_poll{1 << 20};

/// Does about `work` operations on words at most.
Ending search_information_sets(const Coset& coset, std::uint64_t work, Search& search);

}  // namespace fewest::gf2
