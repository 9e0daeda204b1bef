// The scan, the sweep and branching, each forced against weighing every sum.
#include <gtest/gtest.h>

#include "core/vector_levels.hpp"
#include "modular/algebra/sparse_system.hpp"
#include "modular/checks/branching.hpp"
#include "modular/checks/sweep.hpp"
#include "modular/lightest.hpp"
#include "modular/sample.hpp"
#include "modular/scan.hpp"
#include "tasks/batch.hpp"

namespace fewest::modular::test {
namespace {

// Patterns on a grid: of one row, of one column, of two columns, or of anything.
std::unique_ptr<Sample> grid_sample(int trial, Random& random) {
    const int modulus = 2 + trial % 9;
    const int columns = 2 + random.below(4);
    const int length = columns * (2 + random.below(trial % 2 == 0 ? 4 : 20));
    const Digits across = random_digits(length, modulus, random);
    std::vector<Digits> patterns(few_vectors(modulus) + (modulus == 2 ? 4 : 0), Digits(length));
    for (Digits& pattern : patterns) {
        const int kind = random.below(7) / 2;
        const int line = random.below(length);
        const int factor = random.below(4) == 0 ? 1 + random.below(modulus - 1) : 1;
        for (int position = 0; position < length; ++position) {
            const int offset = (position + length - line) % columns;
            const bool held = kind == 0 ? position / columns == line / columns : offset < kind;
            pattern[position] = kind == 3 ? random.below(modulus) : held ? across[position] * factor % modulus : 0;
        }
    }
    auto sample = std::make_unique<Sample>(patterns, modulus, heaviest_of_trial(trial), random);
    std::vector<std::vector<std::uint32_t>> labels(1);
    for (int position = 0; position < length; ++position) labels[0].push_back(position % columns);
    sample->structure.split = plan_split(patterns, modulus, labels);
    return sample;
}

// A few more positions than checks, each in up to four that lie close.
std::unique_ptr<Sample> checked_sample(int modulus, int checks, int trial, Random& random) {
    for (;;) {
        gf2::Incidence incidence(checks);
        for (int count = checks + 1 + random.below(few_vectors(modulus) - 2); count > 0; --count) {
            std::set<int> own;
            const int near = count + random.below(2);
            for (int more = random.below(5) + random.below(2); more > 0; --more)
                own.insert((near + random.below(7)) % checks);
            for (const int check : own) incidence.add(check);
            incidence.end_unknown();
        }
        const SparseSystem system(incidence, modulus);
        if (std::cmp_greater(system.nullity(), few_vectors(modulus))) continue;
        std::vector<Digits> patterns(system.nullity());
        for (std::size_t index = 0; index < patterns.size(); ++index) patterns[index] = system.kernel_vector(index);
        auto sample = std::make_unique<Sample>(patterns, modulus, heaviest_of_trial(trial), random);
        sample->structure = {incidence, plan_sweep(incidence)};
        return sample;
    }
}

Ending by_branching(const Coset& coset, gf2::Search& search) { return branch(coset, std::int64_t{1} << 40U, search); }

TEST(Scan, FindsTheMinimumAndCountsEachWordOnce) {
    Random random(1);
    std::map<std::pair<bool, bool>, int> kinds;
    int open = 0;
    for (int trial = 0; trial < 360; ++trial) {
        SCOPED_TRACE(trial);
        const Retuned lanes(most_lane_choices, trial % 5 == 0 ? 1024 : 1 + random.below(12));
        const Retuned tasks(tasks::seconds_a_thread, trial % 4 == 0 ? 1e-8 : 1.0);
        const auto sample = grid_sample(trial, random);
        ++kinds[{sample->structure.split->has_options(), sample->structure.split->ties.size() > 1}];
        on_each_vector_level([&] { EXPECT_EQ(sample->searched(scan_split).lower_bound, sample->minimum()); });
        sample->expect_census(count_by_scan, 3);
        if (trial % 4 == 0) open += sample->open_at_stops(scan_split);
    }
    EXPECT_GT(open, 100);
    EXPECT_EQ(kinds.size(), 3U);
    for (const auto& [kind, count] : kinds) EXPECT_GT(count, 30);
}

TEST(Threads, ScanTogether) {
    Random random(2);
    const Retuned lanes(most_lane_choices, 3);
    const Retuned early(tasks::seconds_a_thread, 1e-9);
    for (int trial = 0; trial < 20; ++trial) {
        const auto sample = grid_sample(trial, random);
        EXPECT_EQ(sample->searched(scan_split, {.threads = 3}).lower_bound, sample->minimum());
    }
}

TEST(Sweep, FindsTheMinimumWithinItsMemory) {
    Random random(3);
    for (int trial = 0; trial < 300; ++trial) {
        SCOPED_TRACE(trial);
        const auto sample = checked_sample(2, 1 + random.below(30), trial, random);
        on_each_vector_level([&] { EXPECT_EQ(sample->searched(sweep).lower_bound, sample->minimum()); });
        EXPECT_EQ(sample->searched(sweep, {.memory_limit = 10}).lower_bound, 0);
    }
}

TEST(Branching, FindsTheMinimumAndCountsEachWordOnce) {
    Random random(4);
    int open = 0;
    for (int trial = 0; trial < 360; ++trial) {
        SCOPED_TRACE(trial);
        const int modulus = trial % 2 == 0 ? 2 : 3 + random.below(4);
        const auto sample = checked_sample(modulus, 1 + random.below(modulus == 2 ? 10 : 3), trial, random);
        EXPECT_EQ(sample->searched(by_branching).lower_bound, sample->minimum());
        sample->expect_census(count_by_branching, trial % 4);
        for (const std::int64_t work : {200, 1000, 5000}) {
            const auto briefly = [&](const Coset& coset, gf2::Search& search) { return branch(coset, work, search); };
            open += sample->searched(briefly).lower_bound < sample->minimum() ? 1 : 0;
        }
    }
    EXPECT_GT(open, 100);
}

TEST(Branching, MendsAWordAndProvesNothing) {
    Random random(5);
    int best = 0;
    for (int trial = 0; trial < 40; ++trial) {
        const auto sample = checked_sample(2 + trial % 2, 8, trial, random);
        const gf2::Standing standing =
            sample->searched([](const Coset& coset, gf2::Search& search) { return mend(coset, 100'000, search); });
        EXPECT_EQ(standing.lower_bound, 0);
        best += standing.weight == sample->minimum() ? 1 : 0;
    }
    EXPECT_GT(best, 30);
}

}  // namespace
}  // namespace fewest::modular::test
