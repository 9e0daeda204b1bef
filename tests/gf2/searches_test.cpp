// Every search against enumeration, on seeded cosets that come from no board.
#include <gtest/gtest.h>

#include <condition_variable>
#include <set>

#include "gf2/codes.hpp"
#include "gf2/forced.hpp"

namespace fewest::gf2::test {
namespace {

Ending by_stages(const Coset& coset, Search& search) {
    for (const Stage stage : {Stage::quick, Stage::sparse, Stage::thorough}) {
        if (!search.over()) run_stage(coset, stage, 1, search);
    }
    return search.ending();
}

TEST(Searches, AllAgreeWithEnumeration) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        SCOPED_TRACE(trial);
        const std::size_t dimension = 1 + random.below(12);
        const Code code = random_code(dimension, dimension + random.below(130), trial % 2 == 0 ? 50 : 15, random);
        const StoredCoset coset =
            code.coset(trial % 3 == 0 ? 10 : 50, random, std::array{0, 0, 0, 9, most_weight}[trial % 5]);
        const std::int64_t minimum = enumerated_minimum(coset);
        for (const auto method : {by_transform, by_information_sets, by_elimination, by_stages}) {
            expect_proof(run(coset, method), minimum);
        }
        EXPECT_EQ(
            run(coset, [](const Coset& own, Search& search) { return improve(own, 1'000'000, search); }).lower_bound,
            0);
    }
}

TEST(Searches, ProveNoMoreThanACutoffAllows) {
    Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        const Code code = four_class_code(10, 1, random);
        const StoredCoset coset = code.coset(50, random);
        const std::int64_t minimum = enumerated_minimum(coset);
        const std::int64_t cutoff = minimum + random.below(7) - 3;
        for (const auto method : {by_transform, by_pairs, by_information_sets}) {
            const Options options;
            Watch watch(options);
            Standing standing = first_standing(coset);
            Search search(standing, watch, cutoff);
            method(coset, search);
            EXPECT_EQ(standing.lower_bound, std::min(minimum, cutoff));
            EXPECT_TRUE(standing.weight == minimum || cutoff <= minimum);
        }
    }
}

TEST(PairSearch, AgreesWithTheTransformWhereClassesOverlapOrFallShort) {
    Random random(3);
    for (int trial = 0; trial < 400; ++trial) {
        SCOPED_TRACE(trial);
        const Code code = four_class_code(4 + random.below(19), trial % 4 == 0 ? 200 : 1 + trial % 3, random);
        const StoredCoset coset =
            code.coset(std::array{50, 50, 50, 40, 20}[trial % 5], random, trial % 7 == 0 ? 1000 : 0);
        expect_proof(run(coset, by_pairs), run(coset, by_transform).weight);
    }
}

// The weights of a class spread over many levels here, so an error of one level in any argument loses a minimum.
TEST(PairSearch, AgreesWithEnumerationOnASmallScale) {
    Random random(8);
    const SmallScale small;
    for (int trial = 0; trial < 500; ++trial) {
        SCOPED_TRACE(trial);
        const Retuned skew(origin_skew, trial % 3);
        const Code code = four_class_code(8 + random.below(7), 1 + trial % 2, random);
        const StoredCoset coset = code.coset(50, random);
        expect_proof(run(coset, by_pairs), enumerated_minimum(coset));
    }
}

TEST(Searches, AStopLeavesNoStepCountedAsDone) {
    Random random(9);
    const SmallScale small;
    for (int trial = 0; trial < 40; ++trial) {
        const Code code = four_class_code(10 + trial % 4, 1, random);
        const StoredCoset coset = code.coset(trial % 2 == 0 ? 50 : 30, random);
        const std::int64_t minimum = enumerated_minimum(coset);
        for (const auto method : {by_transform, by_pairs, by_information_sets}) {
            expect_bounds_at_every_stop(coset, method, minimum);
        }
    }
}

// In short codes the bound often reaches the minimum before the set that finds it is through.
TEST(InformationSets, KeepTrueBoundsAtEveryStopInShortCodes) {
    Random random(12);
    const Retuned poll(set_work_a_poll, 100);
    for (int trial = 0; trial < 300; ++trial) {
        const Code code = random_code(8, 16 + random.below(16), 50, random);
        const StoredCoset coset = code.coset(50, random);
        expect_bounds_at_every_stop(coset, by_information_sets, enumerated_minimum(coset));
    }
}

TEST(Searches, NameMemoryOnlyIfItsLimitHeldThemBack) {
    Random random(10);
    const Code code = four_class_code(16, 1, random);
    const StoredCoset coset = code.coset(50, random);
    const auto ending_of = [&](const auto& method, const Options& options) {
        Ending ending = Ending::finished;
        run(coset, [&](const Coset& own, Search& search) { return ending = method(own, search); }, options);
        return ending;
    };
    for (const auto method : {by_transform, by_pairs, by_information_sets, by_elimination}) {
        EXPECT_EQ(ending_of(method, {.memory_limit = 0}), Ending::out_of_memory);
    }
    for (const PairLimits limits : {PairLimits{4, 0x1p64}, PairLimits{most_key_bits, 0}}) {
        const auto capped = [&](const Coset& own, Search& search) { return search_pairs(own, limits, search); };
        EXPECT_EQ(ending_of(capped, {}), Ending::out_of_reach);
    }
}

TEST(Search, RefusesAWordBelowItsBound) {
    const Options options;
    Watch watch(options);
    Standing standing{.weight = 9};
    Search search(standing, watch);
    search.prove(5);
    EXPECT_THROW(search.offer(4, {}), std::logic_error);
}

TEST(PatternElimination, LeavesNarrowSumsUnderHeavyWeights) {
    Random random(11);
    const Code code = random_code(8, 20'000, 30, random);
    const StoredCoset coset = code.coset(20, random, most_weight);
    expect_proof(run(coset, by_elimination), enumerated_minimum(coset));
}

TEST(Searches, KeepTrueBoundsAtEveryStopAndUnderEveryMemoryLimit) {
    Random random(4);
    for (int trial = 0; trial < 6; ++trial) {
        const Code code = four_class_code(16, 1 + trial % 2, random);
        const StoredCoset coset = code.coset(trial < 4 ? 50 : 25, random);
        const std::int64_t minimum = enumerated_minimum(coset);
        for (const auto method : {enumerate, by_transform, by_pairs, by_information_sets, by_elimination}) {
            EXPECT_GT(expect_bounds_at_every_stop(coset, method, minimum), 0);
            for (const std::uint64_t bytes : {0, 5000, 40'000, 100'000}) {
                expect_bounds(run(coset, method, {.memory_limit = bytes}), minimum);
            }
        }
    }
}

TEST(InformationSets, ProveALightWordInHundredsOfDimensions) {
    Random random(5);
    for (const std::size_t dimension : {63, 64, 65, 200}) {
        const Code code = random_code(dimension, 6000, 50, random);
        const Bits noise = random_bits(6000, random, 1);
        Bits known = noise;
        code.patterns.add_rows(random_bits(dimension, random), known);
        // The code's own words weigh thousands, so no other word is near.
        const std::int64_t minimum = first_standing(StoredCoset(code.patterns, code.classes, noise)).weight;
        expect_proof(run(StoredCoset(code.patterns, code.classes, known), by_information_sets), minimum);
    }
}

TEST(PatternElimination, SolvesAChainThatIsGivenInAMixedBasis) {
    // Pattern i holds positions 3i to 3i + 5, so three positions at a time see two patterns: a plain recurrence.
    Random random(6);
    for (const std::size_t dimension : {63, 64, 65, 150}) {
        Code code{Matrix(dimension, 3 * dimension + 3), std::vector<std::uint8_t>(3 * dimension + 3)};
        for (std::size_t index = 0; index < 6 * dimension; ++index)
            flip(code.patterns[index / 6], index / 6 * 3 + index % 6);
        for (std::size_t row = 1; row < dimension; row += 2) add(code.patterns[row], code.patterns[row - 1]);
        const Bits known = random_bits(code.classes.size(), random);
        std::array<std::int64_t, 2> best{0, 1000};
        for (std::size_t start = 0; start < code.classes.size(); start += 3) {
            const int ones = bit(known, start) + bit(known, start + 1) + bit(known, start + 2);
            best = {std::min(best[0] + ones, best[1] + 3 - ones), std::min(best[1] + ones, best[0] + 3 - ones)};
        }
        expect_proof(run(StoredCoset(code.patterns, code.classes, known), by_elimination), best[0]);
    }
}

TEST(Threads, ShareTheTasksAndGiveTheSameMinimum) {
    Random random(7);
    const SmallScale small;
    const Code code = four_class_code(18, 1, random);
    const StoredCoset coset = code.coset(50, random);
    const std::int64_t minimum = enumerated_minimum(coset);
    for (const auto method : {by_transform, by_pairs}) expect_proof(run(coset, method, {.threads = 3}), minimum);

    // The first thread to arrive waits for another.
    std::mutex mutex;
    std::condition_variable arrived;
    std::set<std::thread::id> threads;
    const auto limit = [&] {
        std::unique_lock lock(mutex);
        if (threads.insert(std::this_thread::get_id()).second) {
            arrived.notify_all();
            arrived.wait_for(lock, std::chrono::seconds(20), [&] { return threads.size() > 1; });
        }
        return std::int64_t{0};
    };
    const Options options{.threads = 2};
    Watch watch(options);
    EXPECT_EQ(scan_weights({12, 1, {{1, 1}}}, {limit, nullptr}, watch), Ending::finished);
    EXPECT_EQ(threads.size(), 2U);
}

}  // namespace
}  // namespace fewest::gf2::test
