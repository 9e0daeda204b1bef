// The search and the census, against weighing every sum.
#include "modular/walk.hpp"

#include <gtest/gtest.h>

#include "core/vector_levels.hpp"
#include "modular/lightest.hpp"
#include "modular/sample.hpp"
#include "tasks/batch.hpp"

namespace fewest::modular::test {
namespace {

// Some of its patterns are multiples of a factor of the modulus.
Sample dense_sample(int trial, Random& random) {
    const int modulus = 2 + trial % 9;
    const std::size_t length = 1 + random.below(trial % 2 == 0 ? 10 : 50);
    std::vector<Digits> patterns;
    for (int count = 1 + random.below(few_vectors(modulus)); count > 0; --count) {
        const Digits digits = random_digits(length, modulus, random, trial % 4 < 2 ? 100 : 35);
        patterns.push_back(plain_sum(Digits(length), digits, 1 + random.below(modulus - 1), modulus));
    }
    return {patterns, modulus, heaviest_of_trial(trial), random};
}

Ending by_stages(const Coset& coset, gf2::Search& search) {
    for (const gf2::Stage stage : {gf2::Stage::quick, gf2::Stage::sparse, gf2::Stage::thorough}) {
        if (!search.over()) run_stage(coset, stage, 1, search);
    }
    return search.ending();
}

TEST(Walk, FindsTheMinimumAndCountsEachWordOnce) {
    Random random(1);
    for (int trial = 0; trial < 900; ++trial) {
        SCOPED_TRACE(trial);
        const Retuned tasks(tasks::seconds_a_thread, trial % 5 < 2 ? 1e-8 : 1.0);
        Sample sample = dense_sample(trial, random);
        on_each_vector_level([&] { EXPECT_EQ(sample.searched(by_stages).lower_bound, sample.minimum()); });
        sample.expect_census(take_census, 3);
    }
}

TEST(Walk, KeepsTrueBoundsAtEveryStopAndWithLittleWork) {
    Random random(2);
    const Retuned never_quick(most_quick_seconds, 0.0);
    const Retuned poll(digits_a_poll, 2000);
    int open = 0;
    for (int trial = 0; trial < 200; ++trial) {
        SCOPED_TRACE(trial);
        const Sample sample = dense_sample(trial, random);
        open += sample.open_at_stops(by_stages);
        const Retuned impatient(most_unasked_seconds, 0.0);
        for (const double work : {1e3, 1e4, 1e5}) {
            const Retuned brief(brief_seconds, work * 0x1p-34);
            open += sample.searched(by_stages).lower_bound < sample.minimum() ? 1 : 0;
        }
    }
    EXPECT_GT(open, 200);
}

TEST(Threads, WalkTogether) {
    Random random(3);
    const Retuned early(tasks::seconds_a_thread, 1e-9);
    for (int trial = 0; trial < 30; ++trial) {
        const Sample sample = dense_sample(trial, random);
        EXPECT_EQ(sample.searched(by_stages, {.threads = 3}).lower_bound, sample.minimum());
    }
}

}  // namespace
}  // namespace fewest::modular::test
