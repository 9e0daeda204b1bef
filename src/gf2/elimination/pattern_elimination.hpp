// The lightest word when patterns are local, in any dimension: dynamic programming by variable elimination.
//
// Two patterns are neighbours if they share a column. A pattern with k neighbours is eliminated by a table of its best
// state for each of their 2^k states, after which they all count as neighbours. Boards with holes, and thin ones, often
// have hundreds of patterns and a small k throughout.
#pragma once

#include <cstdint>

#include "gf2/search.hpp"

namespace fewest::gf2 {

/// Settles the search if tables of at most `most_entries` in all suffice. Returns whether the memory limit held it
/// back.
bool eliminate_patterns(std::uint64_t most_entries, Search& search);

}  // namespace fewest::gf2
