// Branch and bound along a chain. Choosing a link's factor settles some positions, and a branch ends once those alone
// weigh too much. Where patterns cover the whole board this is plain enumeration, at one vector addition a word.
#pragma once

#include <cstdint>

#include "core/tunable.hpp"
#include "gf2/search.hpp"
#include "modular/coset.hpp"

namespace fewest::modular {

/// Digits added between polls: about a millisecond's worth.
inline Tunable<std::int64_t> digits_a_poll{1 << 24};

/// Offers each light sum of `start` and the chain once, the most promising first. `work` is the digits that it
/// may still add. That falls as the walk goes on, and at 0 it pauses.
[[nodiscard]] Ending walk(const Coset& coset, const Chain& chain, DigitsView start, std::int64_t& work,
                          gf2::Search& search);

/// Offers each word of the coset that is below the target once, on all threads. It is finished or stopped.
[[nodiscard]] Ending walk_whole(const Coset& coset, gf2::Search& search);

/// The digits that a walk adds if no branch ends early.
[[nodiscard]] double work_of_walk(const Chain& chain) noexcept;

}  // namespace fewest::modular
