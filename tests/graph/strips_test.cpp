#include <gtest/gtest.h>

#include "graph/heuristics/greedy.hpp"
#include "graph/samples.hpp"
#include "graph/strips/polish.hpp"
#include "graph/strips/strip_search.hpp"
#include "graph/strips/sweep.hpp"

namespace fewest::graph::samples {

TEST(Diagram, FindsTheHeaviestSetUnderAnyWeights) {
    Random random(1);
    Bench bench;
    for (int trial = 0; trial < 100; ++trial) {
        const Graph graph = random_graph(random, 1 + trial % 16, 4, 2, 40);
        std::vector<std::int32_t> weights(graph.size());
        for (std::int32_t& weight : weights) weight = random.below(100) - 30;
        std::int32_t expected = 0;
        auto weigh = [&](const Set& set) {
            std::int32_t sum = 0;
            for (int vertex = 0; vertex < graph.size(); ++vertex) sum += set[vertex] ? weights[vertex] : 0;
            expected = std::max(expected, sum);
        };
        for_each_set(conflict_matrix(graph), weigh);

        const Diagram diagram = Diagram::build(graph.edges, {}, 1 << 20, bench.meter).value_or(Diagram());
        ASSERT_EQ(diagram.layers.size(), graph.size() + 1);
        Diagram::ByNode<std::int32_t> heaviest;
        diagram.weigh(weights, heaviest, bench.meter);
        ASSERT_EQ(heaviest.front()[Diagram::root], expected);
    }
}

TEST(Diagram, TakesFrontiersOfSeveralWords) {
    Random random(6);
    Bench bench;
    for (const int size : {64, 65, 128, 129, 200}) {
        const Graph graph = random_graph(random, size, size, size, 85);
        const Diagram diagram = Diagram::build(graph.edges, {}, 1 << 24, bench.meter).value_or(Diagram());
        ASSERT_EQ(diagram.layers.size(), size + 1);
        Diagram::ByNode<std::int32_t> heaviest;
        diagram.weigh(std::vector<std::int32_t>(size, 1), heaviest, bench.meter);
        EXPECT_EQ(heaviest.front()[Diagram::root], plain_best(graph));
    }
}

TEST(Diagram, RefusesToOutgrowItsLimits) {
    Random random(2);
    Bench bench;
    EXPECT_FALSE(Diagram::build(random_graph(random, 60, 12, 1, 60).edges, {}, 1000, bench.meter));
    EXPECT_FALSE(Diagram::build(random_graph(random, 400, 400, 400, 100).edges, {}, 1 << 20, bench.meter));
}

TEST(Strips, BoundAndSweepsBracketTheOptimumAtAnyWidth) {
    Random random(3);
    Bench bench;
    const Retuned tidy_often(least_tidied_trails, 16);
    int tightened = 0;
    int left_open = 0;
    for (int trial = 0; trial < 150; ++trial) {
        // With a reach of 3, some edges are longer than the strips are wide.
        const Graph graph = maybe_weighted(random_graph(random, 36, 9, 1 + trial % 3, 60 / (1 + trial % 3)), random);
        const Worth optimum = plain_best(graph);
        Strips strips = Strips::build(graph, {}, 1 + trial % 5, 1 << 24, bench.meter).value_or(Strips());
        ASSERT_GT(strips.all().size(), 1);
        const std::int64_t even = strips.certify(bench.meter).value_or(0);
        for (const double temperature : {0.1, 0.05, 0.05, trial % 7 == 0 ? 1e-4 : 0.025 * (trial % 2)}) {
            strips.balance(temperature, bench.meter);
        }
        const std::int64_t balanced = strips.certify(bench.meter).value_or(0);
        ASSERT_GE(std::min(even, balanced), optimum * strips.unit());
        tightened += static_cast<int>(balanced / strips.unit() < even / strips.unit());

        for (const Worth target : {Worth{1}, optimum, optimum + 1}) {
            for (const std::size_t beam : {1, 3, 1 << 20}) {
                const SweepResult result = sweep(graph, strips, target, beam, bench.meter);
                ASSERT_TRUE(is_independent(graph, result.set));
                ASSERT_GE(result.bound, optimum);
                left_open += static_cast<int>(result.bound > optimum);
                if (beam < 4) continue;
                ASSERT_EQ(result.bound, optimum);
                ASSERT_EQ(graph.worth_of(result.set), target <= optimum ? optimum : 0);
            }
        }
    }
    EXPECT_GT(tightened, 30);
    EXPECT_GT(left_open, 30);
}

TEST(Strips, SharesOfAVertexPayForItsWeight) {
    Random random(7);
    Bench bench;
    for (int trial = 0; trial < 30; ++trial) {
        const Graph graph = maybe_weighted(random_graph(random, 240, 8, 1, 70), random);
        Strips strips = Strips::build(graph, {}, 3 + trial % 3, 1 << 24, bench.meter).value_or(Strips());
        strips.balance(0.1, bench.meter);
        ASSERT_TRUE(strips.certify(bench.meter));
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            std::int64_t paid = 0;
            for (const auto place : strips.places_of(vertex)) paid += strips.all()[place.strip].weights[place.layer];
            ASSERT_GE(paid * strips.grain(), std::int64_t{graph.weight(vertex)} * strips.unit());
        }
    }
}

TEST(Polish, KeepsASetAndUsuallyMakesItTheBest) {
    Random random(10);
    Bench bench;
    int best = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Graph graph = maybe_weighted(random_graph(random, 60, 10, 1, 70), random);
        const Strips strips = Strips::build(graph, {}, 6, 1 << 24, bench.meter).value_or(Strips());
        std::vector<char> is_in(graph.size(), 0);
        Worth worth = 0;
        for (int pass = 0; pass < 6; ++pass) {
            polish(graph, strips, is_in, random, bench.meter);
            Vertices set = all_vertices(graph.size());
            std::erase_if(set, [&](int vertex) { return is_in[vertex] == 0; });
            ASSERT_TRUE(is_independent(graph, set));
            ASSERT_GE(graph.worth_of(set), worth);
            worth = graph.worth_of(set);
        }
        best += static_cast<int>(worth == plain_best(graph));
    }
    EXPECT_GT(best, 30);
}

TEST(Mixing, FindsTheBestSetWithinTheUnionOfTwo) {
    Random random(11);
    Bench bench;
    int better_than_both = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Graph graph = maybe_weighted(random_graph(random, 60, 10, 1, 70), random);
        const Vertices first = greedy_set(graph);
        Vertices order = all_vertices(graph.size());
        std::reverse(order.begin(), order.end());
        const Vertices second = greedy_set(graph, order);
        std::vector<char> is_in(graph.size(), 0);
        Set either;
        for (const int vertex : first) is_in[vertex] = 1;
        for (const Vertices& set : {first, second}) {
            for (const int vertex : set) either[vertex] = true;
        }
        mix_in(graph, second, is_in, bench.meter);
        std::erase_if(order, [&](int vertex) { return is_in[vertex] == 0; });
        ASSERT_TRUE(is_independent(graph, order));
        ASSERT_EQ(graph.worth_of(order), plain_best(Subgraphs(graph).induced_by(vertices_of(either), bench.meter)));
        better_than_both +=
            static_cast<int>(graph.worth_of(order) > std::max(graph.worth_of(first), graph.worth_of(second)));
    }
    EXPECT_GT(better_than_both, 30);
}

TEST(StripSearch, AStopAtAnyPollLeavesATrueBound) {
    Random random(8);
    for (int trial = 0; trial < 8; ++trial) {
        const Graph graph = maybe_weighted(random_graph(random, 48, 8, 2, 40), random);
        const Worth optimum = plain_best(graph);
        const auto search = [&](Meter& meter) {
            Incumbent best(graph);
            StripSearch strips(graph, meter, 3);
            for (int round = 0; round < 4 && !best.proven(); ++round) strips.widen(best, 1 << 28, meter);
            EXPECT_GE(best.bound(), optimum);
        };
        EXPECT_GT(stop_at_every_poll(search), 10);
    }
}

TEST(Sweep, AStopProvesNothing) {
    Random random(9);
    Bench bench;
    const Graph graph = random_graph(random, 36, 9, 1, 60);
    Strips strips = Strips::build(graph, {}, 3, 1 << 24, bench.meter).value_or(Strips());
    ASSERT_TRUE(strips.certify(bench.meter));
    const Worth optimum = plain_best(graph);
    const auto search = [&](Meter& meter) { EXPECT_GE(sweep(graph, strips, 1, 1 << 20, meter).bound, optimum); };
    EXPECT_GT(stop_at_every_poll(search), 10);
}

TEST(Strips, ThreadsBalanceAsWellAsOne) {
    Random random(4);
    const Graph graph = random_graph(random, 900, 45, 1, 90);
    std::vector<std::int64_t> bounds;
    for (const int threads : {1, 2}) {
        Bench bench({.threads = threads});
        Strips strips = Strips::build(graph, {}, 11, 1 << 24, bench.meter).value_or(Strips());
        ASSERT_GT(strips.nodes(), 200'000);
        for (const double temperature : {0.1, 0.1, 0.05, 0.05, 0.05, 0.05}) strips.balance(temperature, bench.meter);
        bounds.push_back(strips.certify(bench.meter).value_or(0) / strips.unit());
    }
    EXPECT_LE(std::abs(bounds[0] - bounds[1]), 1);
}

TEST(StripSearch, StopsWideningWhenMemoryRunsOut) {
    Random random(5);
    Bench bench;
    const Graph graph = random_graph(random, 900, 30, 1, 90);
    Incumbent best(graph);
    StripSearch search(graph, bench.meter);
    for (int round = 0; round < 6; ++round) search.widen(best, 1 << 20, bench.meter);
    EXPECT_TRUE(search.is_exhausted());
    EXPECT_GT(best.worth(), 0);
    EXPECT_GE(best.bound(), best.worth());
}

}  // namespace fewest::graph::samples
