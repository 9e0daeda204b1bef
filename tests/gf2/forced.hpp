// Each exact method as a function of the search alone, to force it where another would be chosen.
#pragma once

#include <gtest/gtest.h>

#include "gf2/elimination/information_sets.hpp"
#include "gf2/elimination/pattern_elimination.hpp"
#include "gf2/methods.hpp"
#include "gf2/pairs/pair_search.hpp"

namespace fewest::gf2::test {

inline void by_transform(Search& search) {
    if (const auto classes = tally_classes(search, single_patterns(search.coset())))
        transform_whole(joined(*classes), search);
}

inline void by_pairs(Search& search) {
    const auto classes = tally_classes(search, single_patterns(search.coset()));
    if (!classes) return;
    const auto pairing = pair_up(*classes);
    if (!pairing) FAIL() << "the classes do not pair up";
    search_pairs(*pairing, ~std::uint64_t{0}, search);
}

inline void by_information_sets(Search& search) { search_information_sets(std::uint64_t{1} << 40U, search); }

inline void by_elimination(Search& search) { eliminate_patterns(std::uint64_t{1} << 26U, search); }

}  // namespace fewest::gf2::test
