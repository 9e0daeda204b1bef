// Every way of counting the lightest words, against weighing them all.
#include "gf2/census.hpp"

#include <gtest/gtest.h>

#include <set>

#include "gf2/codes.hpp"
#include "gf2/forced.hpp"

namespace fewest::gf2::test {
namespace {

using Counter = std::function<Ending(const Coset&, Census&, Watch&)>;

template <class Method>
Counter collecting(Visits visits, Method method) {
    return [=](const Coset& coset, Census& census, Watch& watch) {
        return collect(visits, [&](Search& search) { return method(coset, search); }, census, watch);
    };
}

Ending by_counting_tables(const Coset& coset, Census& census, Watch& watch) {
    return count_by_elimination(coset, 1U << 26U, census, watch);
}

// Returns how the count ended. If it finished, it must be right.
Ending expect_right_census(const Coset& coset, const Counter& counter, int within, const Options& options = {}) {
    const std::int64_t minimum = enumerated_minimum(coset);
    Census census{minimum, within, true};
    Watch watch(options);
    if (const Ending ending = counter(coset, census, watch); ending != Ending::finished) return ending;

    Series counts(within + 1);
    std::multiset<Bits> lightest;
    for (Word choice = 0; choice >> coset.dimension() == 0; ++choice) {
        const std::int64_t excess = coset.weigh({&choice, 1}) - minimum;
        if (excess <= within) ++counts[excess];
        if (excess == 0) lightest.insert({choice});
    }
    EXPECT_TRUE(census.counts == counts);
    std::multiset<Bits> listed;
    for (BigCount rank = 0; rank < census.counts[0]; ++rank) listed.insert(census.lightest(rank));
    EXPECT_EQ(listed, lightest);
    if (!census.shares) return Ending::finished;
    std::vector<double> ones(coset.length());
    for (const Bits& choice : lightest) count_ones_at(coset, {&choice, 1}, ones);
    const std::vector<double> shares = census.shares();
    for (std::size_t position = 0; position < ones.size() && !watch.stopped(); ++position) {
        EXPECT_NEAR(shares[position] * static_cast<double>(lightest.size()), ones[position], 1e-9);
    }
    return Ending::finished;
}

TEST(Census, EveryMethodCountsAndListsEachLightWordOnce) {
    Random random(1);
    const std::vector<Counter> counters{collecting(Visits::once, enumerate), collecting(Visits::once, by_transform),
                                        collecting(Visits::repeatedly, by_information_sets), by_counting_tables,
                                        take_census};
    for (int trial = 0; trial < 200; ++trial) {
        SCOPED_TRACE(trial);
        // From 12 dimensions on, a block of the transform has many rows.
        const std::size_t dimension = trial % 10 == 3 ? 12 : 1 + random.below(10);
        const Code code = random_code(dimension, dimension + random.below(25), trial % 2 == 0 ? 50 : 20, random);
        const StoredCoset coset = code.coset(50, random, trial % 7 == 0 ? 200 : trial % 3 == 0 ? 3 : 0);
        for (const Counter& counter : counters)
            EXPECT_EQ(expect_right_census(coset, counter, trial % 7 == 0 ? 400 : trial % 4), Ending::finished);
    }
}

TEST(Census, ThePairSearchCountsAWordOnceHoweverOftenItMeetsIt) {
    Random random(2);
    const SmallScale small;
    const Retuned no_transform(most_to_transform_quickly, 0);
    const Retuned pairs(fewest_to_pair, 0);
    for (int trial = 0; trial < 150; ++trial) {
        SCOPED_TRACE(trial);
        const Code code = four_class_code(6 + random.below(7), 1 + trial % 2, random);
        const StoredCoset coset = code.coset(50, random);
        EXPECT_EQ(expect_right_census(coset, collecting(Visits::repeatedly, by_pairs), trial % 4), Ending::finished);
        EXPECT_EQ(expect_right_census(coset, take_census, 3), Ending::finished);
    }
}

TEST(Census, IsRightOrUnfinishedAtEveryStopAndMemoryLimit) {
    Random random(3);
    const SmallScale small;
    const Code code = four_class_code(11, 1, random);
    const StoredCoset coset = code.coset(50, random);
    for (const Counter& counter : {collecting(Visits::once, by_transform), collecting(Visits::repeatedly, by_pairs),
                                   Counter(by_counting_tables)}) {
        for (int last_poll = 1;; last_poll += 1 + last_poll / 8) {
            int polls = 0;
            const Options options{.stop = [&] { return ++polls >= last_poll; }};
            if (expect_right_census(coset, counter, 3, options) != Ending::finished) continue;
            EXPECT_GT(last_poll, 1);
            break;
        }
        for (const std::uint64_t bytes : {0, 30'000, 60'000})
            expect_right_census(coset, counter, 3, {.memory_limit = bytes});
    }
}

TEST(Census, TablesCountInAHundredDimensions) {
    // Pattern i flips positions i and i + 1 of a path, so the words are all those of one parity. Each pattern has
    // two more positions to itself, one of them set, and those weigh 1 either way.
    constexpr std::size_t dimension = 100;
    Code code{Matrix(dimension, 3 * dimension + 1), std::vector<std::uint8_t>(3 * dimension + 1)};
    Bits known(words_for(3 * dimension + 1));
    for (std::size_t row = 0; row < dimension; ++row) {
        for (const std::size_t position : {row, row + 1, dimension + 1 + 2 * row, dimension + 2 + 2 * row}) {
            flip(code.patterns[row], position);
        }
        flip(known, dimension + 1 + 2 * row);
    }
    flip(known, 0);
    const Options options;
    Watch watch(options);
    Census census{dimension + 1, 2};
    ASSERT_EQ(take_census(StoredCoset(code.patterns, code.classes, known), census, watch), Ending::finished);
    EXPECT_TRUE(census.counts == (Series{101, 0, 101 * 100 * 99 / 6}));
}

}  // namespace
}  // namespace fewest::gf2::test
