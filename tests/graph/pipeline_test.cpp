#include <gtest/gtest.h>

#include "graph/independent_set.hpp"
#include "graph/portfolio.hpp"
#include "graph/pricing/node_solver.hpp"
#include "graph/samples.hpp"

namespace fewest::graph::samples {
namespace {

// Narrow enough for the plain method, and past the one-word search.
Graph long_graph(Random& random, int trial) {
    const int reach = 1 + trial % 3;
    return maybe_weighted(
        random_graph(random, 70 + random.below(130), 9 - 2 * reach, reach, 30 + random.below(50), trial % 4), random);
}

}  // namespace

TEST(Pipeline, AgreesWithThePlainMethodPastOneWord) {
    Random random(1);
    for (int trial = 0; trial < 150; ++trial) {
        const Retuned word_size(word_search_size, trial % 2 == 0 ? 40 : 3);
        const Graph graph = long_graph(random, trial);
        Bench bench;
        Incumbent best(graph);
        find_heaviest_set(graph, best, bench.meter);
        expect_proven(graph, best, plain_best(graph));
    }
}

TEST(Pipeline, ThreadsAgreeAndStopHonestly) {
    Random random(2);
    const Retuned always_threaded(least_threaded_work, 0);
    for (int trial = 0; trial < 6; ++trial) {
        const Graph graph = long_graph(random, trial);
        const Worth optimum = plain_best(graph);
        const auto search = [&](Meter& meter) {
            Incumbent best(graph);
            find_heaviest_set(graph, best, meter);
            EXPECT_TRUE(is_independent(graph, best.set()));
            EXPECT_GE(best.bound(), optimum);
            EXPECT_TRUE(meter.stopped() || best.proven());
        };
        EXPECT_GT(stop_at_every_poll(search, 3), 5);
    }
}

TEST(Portfolio, GivingUpIsNoProof) {
    Random random(3);
    const Graph graph = random_graph(random, 250, 250, 250, 8);
    const Retuned impatient(patience, 0);
    const Retuned near(horizon, 1);
    Bench bench;
    Incumbent best(graph);
    EXPECT_EQ(run_portfolio(graph, best, 1 << 30, bench.meter), Ending::out_of_reach);
    EXPECT_FALSE(best.proven());

    Bench patient({.time_limit = std::chrono::hours(1)});
    EXPECT_EQ(run_portfolio(graph, best, 2 * bench.meter.spent(), patient.meter), Ending::paused);
    EXPECT_FALSE(best.proven());
}

}  // namespace fewest::graph::samples
