#include "gf2/census.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace fewest::gf2 {

Series unit_series(int within) {
    Series series(within + 1);
    series[0] = 1;
    return series;
}

Series product(const Series& left, const Series& right) {
    Series series(left.size());
    for (std::size_t excess = 0; excess < series.size(); ++excess) {
        for (std::size_t share = 0; share <= excess; ++share) series[excess] += left[share] * right[excess - share];
    }
    return series;
}

Ending collect(Visits visits, const std::function<Ending(Search&)>& method, Census& census, Watch& watch) {
    // A node of a set, a vector and their allocations, twice over for the list of the lightest.
    constexpr std::uint64_t bytes_a_word = 160;
    std::vector<std::uint64_t> counts(census.within + 1);
    std::set<Bits> seen;
    std::vector<Bits> lightest;

    Standing standing{.weight = census.minimum + census.within + 1};
    Search search(standing, watch);
    bool fits = true;
    search.collect_with([&](std::int64_t weight, BitsView choice) {
        ensure(weight >= census.minimum, "a solution below the proven minimum");
        if (!fits || (visits == Visits::repeatedly && !seen.emplace(choice.begin(), choice.end()).second)) return;
        ++counts[static_cast<std::size_t>(weight - census.minimum)];
        if (census.listed && weight == census.minimum) lightest.emplace_back(choice.begin(), choice.end());
        const std::uint64_t words = std::max(seen.size(), lightest.size());
        fits = words * (bytes_a_word + 2 * choice.size_bytes()) <= watch.memory_limit() / 2;
        if (!fits) watch.stop(StopReason::memory_limit);
    });
    const Ending ending = method(search);
    if (!fits) return Ending::out_of_memory;
    if (ending != Ending::finished) return ending;

    ensure(counts[0] > 0, "no solution at the proven minimum");
    census.counts.assign(counts.begin(), counts.end());
    std::sort(lightest.begin(), lightest.end());
    census.lightest = [words = std::move(lightest)](const BigCount& rank) {
        return words[rank.convert_to<std::size_t>()];
    };
    return Ending::finished;
}

}  // namespace fewest::gf2
