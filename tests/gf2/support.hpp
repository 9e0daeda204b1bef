// Helpers for testing the searches against enumeration.
#pragma once

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "core/vector_levels.hpp"
#include "gf2/methods.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2::test {

inline Bits random_bits(std::size_t size, Random& random, int percent = 50) {
    Bits bits(words_for(size));
    for (std::size_t index = 0; index < size; ++index) {
        if (random.below(100) < percent) flip(bits, index);
    }
    return bits;
}

inline Standing first_standing(const Coset& coset) {
    const Bits none(words_for(coset.dimension()));
    return {none, coset.weigh(none)};
}

/// Runs a method from the coset's known word, and checks that the word it ends on has the weight that it claims.
template <class Method>
Standing run(const Coset& coset, Method method, const Options& options = {}) {
    Watch watch(options);
    Standing standing = first_standing(coset);
    Search search(standing, watch);
    const Ending ending = method(coset, search);
    EXPECT_EQ(ending == Ending::finished, search.settled());
    EXPECT_EQ(coset.weigh(standing.choice), standing.weight);
    return standing;
}

inline std::int64_t enumerated_minimum(const Coset& coset) { return run(coset, enumerate).weight; }

inline void expect_proof(const Standing& standing, std::int64_t minimum) {
    EXPECT_EQ(standing.weight, minimum);
    EXPECT_EQ(standing.lower_bound, minimum);
}

inline void expect_bounds(const Standing& standing, std::int64_t minimum) {
    EXPECT_GE(standing.weight, minimum);
    EXPECT_LE(standing.lower_bound, minimum);
}

/// Stops the method at its first poll, then at its second and so on, until it ends by itself.
template <class Method>
int expect_bounds_at_every_stop(const Coset& coset, Method method, std::int64_t minimum) {
    for (int last_poll = 1;; last_poll += 1 + last_poll / 8) {
        int polls = 0;
        expect_bounds(run(coset, method, {.stop = [&] { return ++polls >= last_poll; }}), minimum);
        if (polls < last_poll) return polls;
    }
}

}  // namespace fewest::gf2::test
