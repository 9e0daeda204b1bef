// The search and the census, against weighing every sum.
#include "modular/walk.hpp"

#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "core/vector_levels.hpp"
#include "gf2/census.hpp"
#include "modular/lightest.hpp"
#include "modular/plain.hpp"
#include "tasks/batch.hpp"

namespace fewest::modular::test {
namespace {

// Some of its patterns are multiples of a factor of the modulus, and they need not be independent.
class Sample {
public:
    Sample(int trial, Random& random) : modulus_(2 + trial % 9) {
        const std::size_t length = 1 + random.below(trial % 2 == 0 ? 10 : 50);
        for (int count = 1 + random.below(few_vectors(modulus_)); count > 0; --count) {
            const Digits digits = random_digits(length, modulus_, random, trial % 4 < 2 ? 100 : 35);
            patterns_.push_back(plain_sum(Digits(length), digits, 1 + random.below(modulus_ - 1), modulus_));
        }
        std::vector<std::uint32_t> order(length);
        std::iota(order.rbegin(), order.rend(), 0);
        chain_ = std::make_unique<Chain>(patterns_, order, modulus_);
        coset = {&patterns_, chain_.get(), random_digits(length, modulus_, random)};
        coset.weights.resize(trial % 5 < 2 ? length : 0);
        for (std::int32_t& weight : coset.weights) weight = 1 + random.below(trial % 5 == 0 ? 3 : 1'000'000'000);
        for (const Digits& word : all_sums(coset.known, patterns_, modulus_))
            by_weight[coset.weigh(word)].insert(packed(word));
    }

    [[nodiscard]] std::int64_t minimum() const { return by_weight.begin()->first; }

    // Whatever happens, the word is one of the coset and the bound is true.
    [[nodiscard]] gf2::Standing searched(const Options& options) const {
        Watch watch(options);
        gf2::Standing standing{packed(coset.known), coset.weigh(coset.known)};
        gf2::Search search(standing, watch);
        for (const gf2::Stage stage : {gf2::Stage::quick, gf2::Stage::sparse, gf2::Stage::thorough}) {
            if (!search.over()) run_stage(coset, stage, 1, search);
        }
        EXPECT_TRUE(by_weight.contains(standing.weight) && by_weight.at(standing.weight).contains(standing.choice));
        EXPECT_LE(standing.lower_bound, minimum());
        return standing;
    }

    Coset coset;
    std::map<std::int64_t, std::set<gf2::Bits>> by_weight;

private:
    int modulus_;
    std::vector<Digits> patterns_;
    std::unique_ptr<Chain> chain_;
};

TEST(Walk, FindsTheMinimumAndCountsEachWordOnce) {
    Random random(1);
    for (int trial = 0; trial < 900; ++trial) {
        SCOPED_TRACE(trial);
        const Retuned tasks(tasks::seconds_a_thread, trial % 7 < 3 ? 1e-8 : 1.0);
        Sample sample(trial, random);
        on_each_vector_level([&] { EXPECT_EQ(sample.searched({}).lower_bound, sample.minimum()); });

        const Options options;
        Watch watch(options);
        gf2::Census census{sample.minimum(), 3, true};
        ASSERT_EQ(take_census(sample.coset, census, watch), Ending::finished);
        for (int excess = 0; excess <= 3; ++excess) {
            EXPECT_EQ(census.counts[excess].convert_to<std::size_t>(),
                      sample.by_weight[sample.minimum() + excess].size());
        }
        EXPECT_EQ(census.lightest(0), *sample.by_weight.begin()->second.begin());
    }
}

TEST(Walk, KeepsTrueBoundsAtEveryStopAndWithLittleWork) {
    Random random(2);
    const Retuned never_quick(most_quick_work, 0.0);
    const Retuned poll(digits_a_poll, 2000);
    int open = 0;
    for (int trial = 0; trial < 200; ++trial) {
        SCOPED_TRACE(trial);
        const Sample sample(trial, random);
        for (int last_poll = 1, polls = 1; polls >= last_poll / 2; last_poll *= 2) {
            polls = 0;
            open +=
                sample.searched({.stop = [&] { return ++polls >= last_poll; }}).lower_bound < sample.minimum() ? 1 : 0;
        }
        const Retuned impatient(most_unasked_work, 0.0);
        for (const double work : {1e3, 1e4, 1e5}) {
            const Retuned brief(brief_work, work);
            open += sample.searched({}).lower_bound < sample.minimum() ? 1 : 0;
        }
    }
    EXPECT_GT(open, 200);
}

TEST(Threads, WalkTogether) {
    Random random(3);
    const Retuned early(tasks::seconds_a_thread, 1e-9);
    for (int trial = 0; trial < 30; ++trial) {
        const Sample sample(trial, random);
        EXPECT_EQ(sample.searched({.threads = 3}).lower_bound, sample.minimum());
    }
}

}  // namespace
}  // namespace fewest::modular::test
