// Finds and proves words that are very light, in any dimension, in the manner of Brouwer and Zimmermann.
//
// An information set is d columns with independent vectors, so exactly one word has them in any given states. Once the
// words with at most k dear columns in a set are weighed, every other word pays for k + 1 columns of that set. Disjoint
// sets add up.
#pragma once

#include <cstdint>

#include "gf2/search.hpp"

namespace fewest::gf2 {

/// Does about `work` operations on words at most. Returns whether the memory limit held it back.
bool search_information_sets(std::uint64_t work, Search& search);

}  // namespace fewest::gf2
