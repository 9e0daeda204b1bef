// The weights of all 2^d choices at once, by the Walsh-Hadamard transform.
//
// Let S(x) be the sum of the columns' costs, each negated if x flips the column. Choice x weighs base + (S(0) - S(x)) /
// 2, and S is the transform of the table that holds each cost at its vector. The table is never whole: the high bits of
// x only change signs, so each of their values gets a block that fits the cache. The middle bits select the vector
// lane, so no step of the transform crosses lanes.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "gf2/search.hpp"
#include "gf2/tally.hpp"

namespace fewest::gf2 {

struct Weighed {
    Word choice = 0;
    std::int64_t weight = 0;
};

struct Scan {
    /// Choices from this weight up are passed over. It is asked often, on any thread, and may fall.
    std::function<std::int64_t()> limit;
    /// Given the lighter choices, some at a time, on any thread.
    std::function<void(std::span<const Weighed>)> take;
    /// Also pass over choices that are no lighter than one already taken.
    bool only_records = false;
};

/// Weighs every choice, of at most 62 dimensions. Returns false if the search was over before the end.
[[nodiscard]] bool scan_weights(const Tally& tally, const Scan& scan, Search& search);

}  // namespace fewest::gf2
