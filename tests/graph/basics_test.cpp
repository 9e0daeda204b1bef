#include <gtest/gtest.h>

#include <numeric>

#include "graph/annealing.hpp"
#include "graph/greedy.hpp"
#include "graph/samples.hpp"

namespace fewest::graph::samples {

TEST(PlainLargest, AgreesWithTryingEverySet) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Graph graph = any_graph(random, 14);
        std::size_t largest = 0;
        auto measure = [&](const Set& set) { largest = std::max(largest, set.count()); };
        for_each_set(conflict_matrix(graph), measure);
        ASSERT_EQ(plain_largest(graph), largest);
    }
}

TEST(WordSearch, FindsALargestSetOnlyWhenItIsLargeEnough) {
    Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const Graph graph = trial < 4 ? random_graph(random, 63 + trial % 2, 8, 8, 30) : any_graph(random, 32);
        Vertices all(graph.size());
        std::iota(all.begin(), all.end(), 0);
        std::vector<int> scratch(graph.size(), -1);
        const WordGraph neighbours = word_graph_of(graph, all, scratch);
        const int largest = plain_largest(graph);
        for (const int at_least : {-1, 0, largest}) {
            Vertices set;
            for_each_bit(largest_independent_word(neighbours, lowest_bits(graph.size()), at_least),
                         [&](int vertex) { set.push_back(vertex); });
            ASSERT_EQ(set.size(), largest);
            ASSERT_TRUE(is_independent(graph, set));
        }
        ASSERT_EQ(largest_independent_word(neighbours, lowest_bits(graph.size()), largest + 1), 0);
    }
}

TEST(Greedy, BracketsTheOptimumAndSometimesMeetsIt) {
    Random random(3);
    Bench bench;
    int tight_with_lines = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const Graph graph = any_graph(random, 24);
        const int largest = plain_largest(graph);
        const int bound = clique_cover_bound(graph, bench.meter);
        ASSERT_TRUE(is_independent(graph, greedy_set(graph)));
        ASSERT_GE(bound, largest);
        tight_with_lines += static_cast<int>(bound == largest && graph.lines() > 0);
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
        int sum = 0;
        for (int part = 0; part < components.size(); ++part) {
            sum += plain_largest(subgraphs.induced_by(components[part], bench.meter));
        }
        ASSERT_EQ(sum, plain_largest(graph));
    }
}

TEST(Annealing, ReachesTheOptimumOfSmallGraphs) {
    Random random(5);
    Bench bench;
    int optimal = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Graph graph = any_graph(random, 30);
        const int largest = plain_largest(graph);
        Incumbent best(largest);
        Annealer(graph, trial).run(best, 400'000, bench.meter);
        ASSERT_TRUE(is_independent(graph, best.set()));
        optimal += static_cast<int>(best.size() == largest);
    }
    EXPECT_GE(optimal, 95);
}

}  // namespace fewest::graph::samples
