#include "gf2/lightest.hpp"

#include <algorithm>
#include <cmath>

#include "gf2/attempts.hpp"
#include "gf2/census.hpp"
#include "gf2/elimination/information_sets.hpp"
#include "gf2/elimination/pattern_elimination.hpp"
#include "gf2/methods.hpp"
#include "gf2/pairs/pair_search.hpp"
#include "gf2/pairs/sieve.hpp"
#include "gf2/scan.hpp"

namespace fewest::gf2 {
namespace {

// Up to here, weighing each word costs less than merging columns would.
constexpr int most_to_enumerate = 5;
// Up to here the pair search takes a few hundredths of a second, and these many candidates a few tenths.
constexpr int most_to_pair_quickly = 48;
constexpr PairLimits quick_pair_limits{.rank = 28, .candidates = 0x1p28};
// Up to here it takes seconds, so the methods that may prove nothing get only a moment before it.
constexpr int most_to_pair_soon = 64;
// Unless the user has given time, the transform does not start on more than a few minutes of work. The pair search
// raises the bound as it goes, and gets about an hour.
constexpr int most_to_transform_unasked = 40;
constexpr PairLimits unasked_pair_limits{.rank = 41, .candidates = 0x1p42};

int most_to_transform(const Watch& watch) { return watch.patient() ? most_transform_bits : most_to_transform_unasked; }

// Many ties can make the pairs dearer than the transform, which weighs eight words in the time of a candidate.
PairLimits below_transform(PairLimits limits, int dimension) {
    return {limits.rank, std::min(limits.candidates, std::ldexp(1, dimension - 3))};
}

PairLimits pair_limits(int dimension, const Watch& watch) {
    return below_transform(watch.patient() ? PairLimits{most_key_bits, 0x1p64} : unasked_pair_limits, dimension);
}

// An entry of an elimination table costs as much as 64 of the transform's, and 2^29 take some seconds.
std::uint64_t most_entries(int dimension, const Watch& watch) {
    return std::uint64_t{1} << std::clamp(dimension - 6, 0, watch.patient() ? 40 : 29);
}

std::uint64_t work_on_sets(int dimension, std::uint64_t work) {
    return dimension <= most_to_pair_soon ? work / 16 : work;
}

void run_thorough_stage(const Coset& coset, std::uint64_t work, Search& search, Attempts& attempts) {
    const int dimension = coset.dimension();
    const Watch& watch = search.watch();
    // A resumed search goes straight to where it was.
    const bool before_transform = (search.journal() / "transform").empty();
    const bool before_pairs = before_transform && (search.journal() / "pairs").empty();
    // A stop during an exact method's preparations should still leave a good word.
    const bool soon = dimension <= most_to_pair_soon;
    attempts.run(before_pairs && soon, [&] { return improve(coset, work / 256, search); });
    attempts.run(before_pairs && !soon,
                 [&] { return eliminate_patterns(coset, most_entries(dimension, watch), search); });
    attempts.run(before_pairs && !soon, [&] { return improve(coset, work / 2, search); });
    attempts.run(before_transform && dimension >= fewest_to_pair(),
                 [&] { return search_pairs(coset, pair_limits(dimension, watch), search); });
    attempts.run(before_transform && soon,
                 [&] { return eliminate_patterns(coset, most_entries(dimension, watch), search); });
    attempts.run(before_transform && soon, [&] { return improve(coset, work / 2, search); });
    attempts.run(true, [&] { return transform_whole(coset, search, most_to_transform(watch)); });
}

}  // namespace

Ending run_stage(const Coset& coset, Stage stage, int sharers, Search& search) {
    const int dimension = coset.dimension();
    const std::uint64_t work = brief_work() / sharers;
    Attempts attempts;
    switch (stage) {
        case Stage::quick:
            attempts.run(dimension <= most_to_enumerate, [&] { return enumerate(coset, search); });
            attempts.run(dimension >= fewest_to_pair() && dimension <= most_to_pair_quickly,
                         [&] { return search_pairs(coset, below_transform(quick_pair_limits, dimension), search); });
            attempts.run(dimension <= most_to_transform_quickly(), [&] { return transform_whole(coset, search); });
            break;
        case Stage::sparse:
            attempts.run(true, [&] { return search_information_sets(coset, work_on_sets(dimension, work), search); });
            break;
        case Stage::thorough: run_thorough_stage(coset, work, search, attempts); break;
        case Stage::further:
            attempts.run(true, [&] { return improve(coset, work / 4, search); });
            attempts.run(true, [&] { return improve_afresh(coset, work / 4, search); });
            break;
    }
    return search.ending(attempts.ending());
}

Ending take_census(const Coset& coset, Census& census, Watch& watch) {
    const int dimension = coset.dimension();
    const auto by_enumeration = [&](Search& search) { return enumerate(coset, search); };
    const auto by_transform = [&](Search& search) { return transform_whole(coset, search); };
    const auto by_pairs = [&](Search& search) { return search_pairs(coset, pair_limits(dimension, watch), search); };
    const auto by_sets = [&](Search& search) {
        return search_information_sets(coset, work_on_sets(dimension, brief_work()), search);
    };
    Attempts attempts;
    attempts.run(dimension <= most_to_enumerate, [&] { return collect(Visits::once, by_enumeration, census, watch); });
    attempts.run(dimension <= most_to_transform_quickly(),
                 [&] { return collect(Visits::once, by_transform, census, watch); });
    attempts.run(dimension > most_to_pair_quickly, [&] { return collect(Visits::repeatedly, by_sets, census, watch); });
    attempts.run(true, [&] { return count_by_elimination(coset, most_entries(dimension, watch), census, watch); });
    attempts.run(dimension >= fewest_to_pair(), [&] { return collect(Visits::repeatedly, by_pairs, census, watch); });
    attempts.run(dimension <= most_to_pair_quickly,
                 [&] { return collect(Visits::repeatedly, by_sets, census, watch); });
    attempts.run(dimension <= most_to_transform(watch),
                 [&] { return collect(Visits::once, by_transform, census, watch); });
    return attempts.ending();
}

}  // namespace fewest::gf2
