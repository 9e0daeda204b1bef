#include <gtest/gtest.h>

#include "graph/reductions/reductions.hpp"
#include "graph/reductions/tiers.hpp"
#include "graph/reductions/transfers.hpp"
#include "graph/samples.hpp"

namespace fewest::graph::samples {
namespace {

// Returns on how many graphs the rules removed more than `baseline` does.
int check_rules(const ReductionRules& rules, const ReductionRules& baseline) {
    Random random(1);
    Bench bench;
    int fired = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        const Graph graph = any_graph(random, 22);
        const Kernel kernel = reduce(graph, bench.meter, rules);
        fired += static_cast<int>(kernel.graph.size() < reduce(graph, bench.meter, baseline).graph.size());
        EXPECT_EQ(plain_best(kernel.graph) + kernel.gained, plain_best(graph));

        // A stopped search lifts whatever it has, so every set must lift.
        int tried = 0;
        auto lift = [&](const Set& set) {
            if (++tried > 40) return;
            const Vertices vertices = vertices_of(set);
            const Vertices lifted = kernel.lift(vertices, graph.size());
            EXPECT_EQ(graph.worth_of(lifted), kernel.graph.worth_of(vertices) + kernel.gained);
            EXPECT_TRUE(is_independent(graph, lifted));
        };
        for_each_set(conflict_matrix(kernel.graph), lift);
    }
    return fired;
}

constexpr ReductionRules no_rules{false, false, false};

}  // namespace

TEST(Reductions, DominationAlone) { EXPECT_GT(check_rules({true, false, false}, no_rules), 100); }

TEST(Reductions, FunnelsAlone) { EXPECT_GT(check_rules({false, true, false}, no_rules), 100); }

TEST(Reductions, UnconfinedAloneGoesPastDomination) {
    EXPECT_GT(check_rules({false, false, true}, {true, false, false}), 20);
}

TEST(Reductions, AllTogether) { EXPECT_GT(check_rules({}, {true, false, false}), 50); }

TEST(Tiers, KeepTheWorthOfEverySet) {
    Random random(8);
    Bench bench;
    int drawn = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Graph graph = any_graph(random, 12);
        for (int& weight : graph.weights) weight = random.below(2) * (20 + trial) + 1 + random.below(1 + trial % 4);
        const Tiers tiers = draw_tiers_together(graph, bench.meter);
        if (tiers.weights.empty()) continue;
        ++drawn;
        Graph closer = graph;
        closer.weights = tiers.weights;
        bool all_agree = true;
        auto check = [&](const Set& set) {
            const Vertices vertices = vertices_of(set);
            all_agree = all_agree && tiers.restored(closer.worth_of(vertices)) == graph.worth_of(vertices);
        };
        for_each_set(conflict_matrix(graph), check);
        EXPECT_TRUE(all_agree);
    }
    EXPECT_GT(drawn, 10);
}

TEST(Transfers, KeepTheOptimumAndLiftAnySet) {
    Random random(9);
    Bench bench;
    int with_cliques = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Retuned towering(towering_factor, trial % 2 * 8);
        Graph graph = any_graph(random, 14);
        for (int& weight : graph.weights) weight = random.below(3) == 0 ? 30 + random.below(4) : 1 + random.below(3);
        const Transfers transfers = transfer_weights(graph, bench.meter);
        if (transfers.weights.empty()) continue;
        with_cliques += static_cast<int>(transfers.steps.total() > transfers.steps.size());
        Graph lighter = graph;
        lighter.weights = transfers.weights;
        EXPECT_EQ(plain_best(lighter) + transfers.gained, plain_best(graph));
        auto check = [&](const Set& set) {
            if (random.below(16) != 0) return;
            const Vertices lifted = transfers.lift(graph, vertices_of(set));
            EXPECT_TRUE(is_independent(graph, lifted));
            EXPECT_GE(graph.worth_of(lifted), lighter.worth_of(vertices_of(set)) + transfers.gained);
        };
        for_each_set(conflict_matrix(graph), check);
    }
    EXPECT_GT(with_cliques, 50);
}

}  // namespace fewest::graph::samples
