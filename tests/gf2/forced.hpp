// Each exact method as a function of the coset and search alone, to force it where another would be chosen.
#pragma once

#include <gtest/gtest.h>

#include "gf2/elimination/information_sets.hpp"
#include "gf2/elimination/pattern_elimination.hpp"
#include "gf2/lightest.hpp"
#include "gf2/methods.hpp"
#include "gf2/pairs/pair_search.hpp"
#include "gf2/pairs/steps.hpp"

namespace fewest::gf2::test {

inline Ending by_transform(const Coset& coset, Search& search) { return transform_whole(coset, search); }

inline Ending by_pairs(const Coset& coset, Search& search) {
    const Ending ending = search_pairs(coset, {most_key_bits, 0x1p64}, search);
    EXPECT_NE(ending, Ending::out_of_reach) << "the classes do not pair up";
    return ending;
}

inline Ending by_information_sets(const Coset& coset, Search& search) {
    return search_information_sets(coset, std::uint64_t{1} << 40U, search);
}

inline Ending by_elimination(const Coset& coset, Search& search) {
    return eliminate_patterns(coset, std::uint64_t{1} << 26U, search);
}

/// While this lasts, small cosets are cut into many tasks, listed in several rounds, and use threads and both sieves.
struct SmallScale {
    Retuned<int> task_bits{transform_task_bits, 8};
    Retuned<std::size_t> chunk{keys_a_task, 5};
    Retuned<std::size_t> poll{candidates_a_poll, 40};
    Retuned<unsigned> stretch{stretch_bits, 2};
    Retuned<std::size_t> group{keys_a_group, 1};
    Retuned<std::uint64_t> one_sieve{keys_as_dear_as_a_sieve, 8};
    Retuned<int> fold{fewest_to_fold, 0};
    Retuned<int> fold_pairs{fewest_to_fold_pairs, 0};
    Retuned<int> rarity{extra_rarity, 2};
    Retuned<std::int64_t> set_poll{set_work_a_poll, 500};
    Retuned<double> thread{tasks::seconds_a_thread, 1e-12};
};

}  // namespace fewest::gf2::test
