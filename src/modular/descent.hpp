// Short walks along chains, which find light words.
#pragma once

#include <cstdint>

#include "gf2/search.hpp"
#include "modular/coset.hpp"

namespace fewest::modular {

/// Proves nothing. Rounds take turns. One settles the positions in a random order, which finds a word with few digits
/// as soon as the first positions miss them all. The other looks near the best word, with a few patterns.
Ending improve(const Coset& coset, std::int64_t work, gf2::Search& search);

}  // namespace fewest::modular
