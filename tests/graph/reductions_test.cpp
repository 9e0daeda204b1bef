#include <gtest/gtest.h>

#include "graph/reductions.hpp"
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

}  // namespace fewest::graph::samples
