// The lightest word when patterns are local, in any dimension: dynamic programming by variable elimination.
//
// Two patterns are neighbours if they share a column. A pattern with k neighbours is eliminated by a table of its best
// state for each of their 2^k states, after which they all count as neighbours. Boards with holes, and thin ones, often
// have hundreds of patterns and a small k throughout.
#pragma once

#include <cstdint>

#include "gf2/coset.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

struct Census;

/// Both are out of reach unless tables of at most `most_entries` in all suffice.
Ending eliminate_patterns(const Coset& coset, std::uint64_t most_entries, Search& search);
[[nodiscard]] Ending count_by_elimination(const Coset& coset, std::uint64_t most_entries, Census& census, Watch& watch);

}  // namespace fewest::gf2
