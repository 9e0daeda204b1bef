// Every search against enumeration, on seeded cosets that come from no board.
#include <gtest/gtest.h>

#include "gf2/forced.hpp"
#include "gf2/lightest.hpp"
#include "gf2/stored_coset.hpp"
#include "gf2/support.hpp"

namespace fewest::gf2::test {
namespace {

struct Code {
    Matrix patterns;
    std::vector<std::uint8_t> classes;

    // A random word of the code plus noise.
    [[nodiscard]] StoredCoset coset(int percent, Random& random) const {
        Bits known = random_bits(patterns.columns(), random, percent);
        patterns.add_rows(random_bits(patterns.rows(), random), known);
        return {patterns, classes, known};
    }
};

// Each pattern has a position to itself. Each other vector is drawn afresh, or repeats the one before.
Code random_code(std::size_t dimension, std::size_t length, int percent, Random& random) {
    Matrix vectors(length, dimension);
    for (std::size_t position = 0; position < length; ++position) {
        if (position < dimension) {
            flip(vectors[position], position);
        } else if (random.below(3) == 0) {
            add(vectors[position], vectors[position - 1]);
        } else {
            add(vectors[position], random_bits(dimension, random, percent));
        }
    }
    return {vectors.transposed(), std::vector<std::uint8_t>(length)};
}

// Each class draws its vectors from a random space of about half the dimension, and repeats each up to `repeats` times.
Code four_class_code(std::size_t dimension, int repeats, Random& random) {
    for (;;) {
        std::vector<Word> vectors;
        std::vector<std::uint8_t> classes;
        for (std::uint8_t index = 0; index < class_count; ++index) {
            Matrix space(dimension / 2 + random.below(2), dimension);
            for (std::size_t row = 0; row < space.rows(); ++row) add(space[row], random_bits(dimension, random));
            for (int columns = 20 + random.below(60); columns > 0; --columns) {
                Word vector = 0;
                space.add_rows(random_bits(space.rows(), random), {&vector, 1});
                vectors.resize(vectors.size() + 1 + random.below(repeats), vector);
            }
            classes.resize(vectors.size(), index);
        }
        Code code{Matrix(dimension, vectors.size()), classes};
        transpose(vectors.data(), vectors.size(), dimension, code.patterns[0].data());
        bool usable = false;
        run(code.coset(50, random), [&](Search& search) {
            const auto tallies = tally_classes(search, single_patterns(search.coset()));
            usable = tallies && pair_up(*tallies);
        });
        if (usable) return code;
    }
}

void by_stages(Search& search) {
    for (const Stage stage : stages) {
        if (!search.over()) run_stage(stage, 1, search);
    }
}

TEST(Searches, AllAgreeWithEnumeration) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        SCOPED_TRACE(trial);
        const std::size_t dimension = 1 + random.below(12);
        const Code code = random_code(dimension, dimension + random.below(130), trial % 2 == 0 ? 50 : 15, random);
        const StoredCoset coset = code.coset(trial % 3 == 0 ? 10 : 50, random);
        const std::int64_t minimum = enumerated_minimum(coset);
        for (const auto method : {by_transform, by_information_sets, by_elimination, by_stages}) {
            expect_proof(run(coset, method), minimum);
        }
        EXPECT_EQ(run(coset, [](Search& search) { improve(1'000'000, search); }).lower_bound, 0);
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
            Standing standing(coset);
            Search search(coset, standing, watch, cutoff);
            method(search);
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
        const StoredCoset coset = code.coset(std::array{50, 50, 50, 40, 20}[trial % 5], random);
        expect_proof(run(coset, by_pairs), run(coset, by_transform).weight);
    }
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
        const std::int64_t minimum = Standing(StoredCoset(code.patterns, code.classes, noise)).weight;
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

TEST(Searches, GiveTheSameMinimumOnSeveralThreads) {
    Random random(7);
    const Code narrow = four_class_code(22, 1, random);
    const StoredCoset coset = narrow.coset(50, random);
    expect_proof(run(coset, by_transform, {.threads = 3}), run(coset, by_pairs).weight);
}

}  // namespace
}  // namespace fewest::gf2::test
