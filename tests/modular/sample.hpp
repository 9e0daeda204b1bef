// A small coset with every word weighed, to force each method on.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <numeric>

#include "gf2/census.hpp"
#include "modular/coset.hpp"
#include "modular/plain.hpp"

namespace fewest::modular::test {

using Method = std::function<Ending(const Coset&, gf2::Search&)>;

class Sample {
public:
    /// The patterns need not be independent. Weights go up to `heaviest`, or there are none.
    Sample(std::vector<Digits> own_patterns, int modulus, int heaviest, Random& random)
        : patterns(std::move(own_patterns)) {
        const std::size_t length = patterns[0].size();
        std::vector<std::uint32_t> order(length);
        std::iota(order.rbegin(), order.rend(), 0);
        chain_ = std::make_unique<Chain>(patterns, order, modulus);
        coset = {modulus, &structure, &patterns, chain_.get(), random_digits(length, modulus, random)};
        coset.weights.resize(heaviest > 0 ? length : 0);
        for (std::int32_t& weight : coset.weights) weight = 1 + random.below(heaviest);
        for (const Digits& word : all_sums(coset.known, patterns, modulus))
            by_weight[coset.weigh(word)].insert(packed(word));
    }

    [[nodiscard]] std::int64_t minimum() const { return by_weight.begin()->first; }

    /// Whatever happens, the word is one of the coset and the bound is true.
    [[nodiscard]] gf2::Standing searched(const Method& method, const Options& options = {}) const {
        Watch watch(options);
        gf2::Standing standing{packed(coset.known), coset.weigh(coset.known)};
        gf2::Search search(standing, watch);
        if (!search.over()) method(coset, search);
        EXPECT_TRUE(by_weight.contains(standing.weight) && by_weight.at(standing.weight).contains(standing.choice));
        EXPECT_LE(standing.lower_bound, minimum());
        return standing;
    }

    /// Stops it at ever later polls, and returns how often that left the minimum open.
    [[nodiscard]] int open_at_stops(const Method& method) const {
        int open = 0;
        for (int last_poll = 1, polls = 1; polls >= last_poll / 2; last_poll *= 2) {
            polls = 0;
            open += searched(method, {.stop = [&] { return ++polls >= last_poll; }}).lower_bound < minimum() ? 1 : 0;
        }
        return open;
    }

    void expect_census(Ending (*count)(const Coset&, gf2::Census&, Watch&), int within) {
        const Options options;
        Watch watch(options);
        gf2::Census census{minimum(), within, true};
        ASSERT_EQ(count(coset, census, watch), Ending::finished);
        for (int excess = 0; excess <= within; ++excess) {
            EXPECT_EQ(census.counts[excess].convert_to<std::size_t>(), by_weight[minimum() + excess].size());
        }
        EXPECT_EQ(census.lightest(0), *by_weight.begin()->second.begin());
    }

    std::vector<Digits> patterns;
    Structure structure;
    Coset coset;
    std::map<std::int64_t, std::set<gf2::Bits>> by_weight;

private:
    std::unique_ptr<Chain> chain_;
};

inline int heaviest_of_trial(int trial) { return std::array{0, 3, 0, 1'000'000'000, 0, 40, 3000}[trial % 7]; }

}  // namespace fewest::modular::test
