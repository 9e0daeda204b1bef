// Branch and bound along a chain. Choosing a link's factor settles some positions, and a branch ends once those alone
// weigh too much. Where patterns cover the whole board this is plain enumeration, at one vector addition a word.
#pragma once

#include <cstdint>
#include <limits>

#include "core/tunable.hpp"
#include "gf2/search.hpp"
#include "modular/coset.hpp"

namespace fewest::modular {

/// Digits added between polls: about a millisecond's worth.
inline Tunable<std::int64_t> digits_a_poll{1 << 24};

struct WalkLimits {
    /// Words from this weight up are passed over, like those from the search's target up.
    std::int64_t weight = std::numeric_limits<std::int64_t>::max();
    /// The digits that may still be added. It falls as the walk goes on.
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
};

/// Offers each light sum of `start` and the chain once, the most promising first. It pauses when the work is used up.
[[nodiscard]] Ending walk(const Coset& coset, const Chain& chain, DigitsView start, WalkLimits& limits,
                          gf2::Search& search);

/// Offers each word of the coset that is below the target once, on all threads. It is finished or stopped.
[[nodiscard]] Ending walk_whole(const Coset& coset, gf2::Search& search);

/// The digits that a walk adds if no branch ends early.
[[nodiscard]] double work_of_walk(const Chain& chain) noexcept;

}  // namespace fewest::modular
