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

Series product(const Series& left, const Series& right, Watch& watch) {
    // Under weights a long series is mostly 0.
    std::vector<std::size_t> held;
    for (std::size_t excess = 0; excess < left.size(); ++excess) {
        if (!right[excess].is_zero()) held.push_back(excess);
    }
    Series series(left.size());
    std::size_t terms = 0;
    for (std::size_t own = 0; own < left.size(); ++own) {
        if (left[own].is_zero()) continue;
        for (auto other = held.begin(); other != held.end() && own + *other < left.size(); ++other) {
            if (++terms % 4096 == 0 && watch.poll()) return series;
            series[own + *other] += left[own] * right[*other];
        }
    }
    return series;
}

double share_of(const BigCount& part, const BigCount& whole) {
    const unsigned spare_bits = std::max<unsigned>(boost::multiprecision::msb(whole), 62) - 62;
    return static_cast<double>((part >> spare_bits).convert_to<std::uint64_t>()) /
           static_cast<double>((whole >> spare_bits).convert_to<std::uint64_t>());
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
        if (!fits) search.abandon();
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
