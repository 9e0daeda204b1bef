#include <gtest/gtest.h>

#include "graph/heuristics/annealing.hpp"
#include "graph/heuristics/greedy.hpp"
#include "graph/samples.hpp"

namespace fewest::graph::samples {

TEST(PlainBest, AgreesWithTryingEverySet) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Graph graph = any_graph(random, 14);
        Worth optimum = 0;
        auto measure = [&](const Set& set) { optimum = std::max(optimum, graph.worth_of(vertices_of(set))); };
        for_each_set(conflict_matrix(graph), measure);
        ASSERT_EQ(plain_best(graph), optimum);
    }
}

TEST(WordSearch, FindsABestSetOnlyWhenItIsGoodEnough) {
    Random random(2);
    for (int trial = 0; trial < 600; ++trial) {
        const Graph graph =
            trial < 12 ? maybe_weighted(random_graph(random, 63 + trial % 2, 8, 2, 30), random) : any_graph(random, 32);
        std::vector<int> scratch(graph.size(), -1);
        const Worth optimum = plain_best(graph);
        for (const Worth at_least : {Worth{-1}, Worth{0}, optimum}) {
            const Vertices set = heaviest_among(graph, all_vertices(graph.size()), at_least, scratch);
            ASSERT_EQ(graph.worth_of(set), optimum);
            ASSERT_TRUE(is_independent(graph, set));
        }
        ASSERT_TRUE(heaviest_among(graph, all_vertices(graph.size()), optimum + 1, scratch).empty());
    }
}

TEST(Incumbent, RefusesABoundThatPassesASet) {
    Random random(6);
    const Graph graph = random_graph(random, 3, 3, 0, 0);
    Incumbent best(graph);
    best.offer({0, 1});
    EXPECT_THROW(best.cap(1), std::logic_error);
}

TEST(Greedy, BracketsTheOptimumAndSometimesMeetsIt) {
    Random random(3);
    Bench bench;
    int tight_with_lines = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const Graph graph = any_graph(random, 24);
        const Worth optimum = plain_best(graph);
        const Worth bound = clique_cover_bound(graph, bench.meter);
        ASSERT_TRUE(is_independent(graph, greedy_set(graph)));
        ASSERT_GE(bound, optimum);
        tight_with_lines += static_cast<int>(bound == optimum && graph.lines() > 0);
    }
    EXPECT_GT(tight_with_lines, 10);
}

TEST(Components, SplitTheOptimumExactly) {
    Random random(4);
    Bench bench;
    for (int trial = 0; trial < 100; ++trial) {
        const Graph graph = random_graph(random, 30, 6, 1, 20, trial % 3);
        const Lists components = components_of(graph, bench.meter);
        ASSERT_EQ(components.total(), graph.size());
        ASSERT_GT(components.size(), 1);
        Subgraphs subgraphs(graph);
        Worth sum = 0;
        for (int part = 0; part < components.size(); ++part) {
            sum += plain_best(subgraphs.induced_by(components[part], bench.meter));
        }
        ASSERT_EQ(sum, plain_best(graph));
    }
}

TEST(Annealing, ReachesTheOptimumOfSmallGraphs) {
    Random random(5);
    Bench bench;
    int optimal = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Graph graph = any_graph(random, 30);
        const Worth optimum = plain_best(graph);
        Incumbent best(graph);
        best.cap(optimum);
        Annealer(graph, trial).run(best, 400'000, bench.meter);
        ASSERT_TRUE(is_independent(graph, best.set()));
        optimal += static_cast<int>(best.worth() == optimum);
    }
    EXPECT_GE(optimal, 95);
}

}  // namespace fewest::graph::samples
