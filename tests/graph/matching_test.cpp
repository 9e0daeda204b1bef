#include <gtest/gtest.h>

#include "graph/matching/bipartite.hpp"
#include "graph/matching/matching.hpp"
#include "graph/samples.hpp"

namespace fewest::graph::samples {
namespace {

// Even nodes are on the left.
Lists random_bipartite(Random& random, int nodes, int edges) {
    std::vector<Vertices> neighbours(nodes);
    for (int edge = 0; edge < edges; ++edge) {
        const int left = 2 * random.below(nodes / 2);
        const int right = 2 * random.below(nodes / 2) + 1;
        if (std::count(neighbours[left].begin(), neighbours[left].end(), right) > 0) continue;
        neighbours[left].push_back(right);
        neighbours[right].push_back(left);
    }
    Lists lists;
    for (const Vertices& around : neighbours) lists.append(around);
    return lists;
}

}  // namespace

TEST(Matching, HasACoverOfItsOwnSize) {
    Random random(1);
    Bench bench;
    for (int trial = 0; trial < 200; ++trial) {
        const int nodes = 2 + random.below(600);
        const Lists edges = random_bipartite(random, nodes, random.below(3 * nodes));
        std::vector<char> is_left(nodes);
        for (int node = 0; node < nodes; node += 2) is_left[node] = 1;
        const Matching matching = maximum_matching(edges, is_left, bench.meter);

        int matched = 0;
        for (int node = 0; node < nodes; ++node) {
            for (const int other : edges[node]) {
                ASSERT_TRUE(matching.in_cover[node] != 0 || matching.in_cover[other] != 0);
                matched += static_cast<int>(matching.mate[node] == other && matching.mate[other] == node);
            }
        }
        ASSERT_EQ(matched, 2 * matching.pairs);
        ASSERT_EQ(std::count(matching.in_cover.begin(), matching.in_cover.end(), 1), matching.pairs);
    }
}

TEST(Bipartite, SolvesVerticesAndCrossingLines) {
    Random random(2);
    Bench bench;
    for (int trial = 0; trial < 400; ++trial) {
        const int size = 2 + random.below(28);
        Graph graph;
        graph.edges = random_bipartite(random, size, trial % 2 == 0 ? 2 * size : 0);
        for (int family = 0; family < 2 * (trial % 2); ++family) {
            std::vector<Vertices> lines(8);
            for (int vertex = 0; vertex < size; ++vertex) lines[random.below(8)].push_back(vertex);
            for (const Vertices& line : lines) graph.add_line(line, {});
        }
        graph.index_lines();
        graph = maybe_weighted(std::move(graph), random);
        const Worth optimum = plain_best(graph);
        Incumbent best(graph);
        ASSERT_TRUE(solve_by_matching(graph, best, bench.meter));
        expect_proven(graph, best, optimum);
        stop_at_every_poll([&](Meter& meter) {
            Incumbent stopped(graph);
            solve_by_matching(graph, stopped, meter);
            EXPECT_TRUE(is_independent(graph, stopped.set()));
            EXPECT_GE(stopped.bound(), optimum);
        });
    }
}

// A set that meets its bound is its own proof, at any size.
TEST(Bipartite, SetsMeetTheirBoundsOnLargeGraphs) {
    Random random(4);
    Bench bench;
    for (int trial = 0; trial < 60; ++trial) {
        Graph graph;
        graph.edges = random_bipartite(random, 250, trial % 2 == 0 ? 500 : 0);
        for (int family = 0; family < 2 * (trial % 2); ++family) {
            std::vector<Vertices> lines(30 + 20 * family);
            for (int vertex = 0; vertex < graph.size(); ++vertex)
                lines[random.below(30 + 20 * family)].push_back(vertex);
            for (const Vertices& line : lines) graph.add_line(line, {});
        }
        graph.index_lines();
        graph = maybe_weighted(std::move(graph), random);
        Incumbent best(graph);
        ASSERT_TRUE(solve_by_matching(graph, best, bench.meter));
        expect_proven(graph, best, best.worth());
    }
}

TEST(Bipartite, TheHeaviestStarDoesNotOverflow) {
    Graph star;
    star.edges = Lists::gather(5001, [](auto put) {
        for (int leaf = 0; leaf < 5000; ++leaf) {
            put(leaf, 5000);
            put(5000, leaf);
        }
    });
    star.weights.assign(5001, 1'000'000);
    Bench bench;
    Incumbent best(star);
    ASSERT_TRUE(solve_by_matching(star, best, bench.meter));
    EXPECT_EQ(best.worth(), 5'000'000'000);
    EXPECT_TRUE(best.proven());
}

TEST(Bipartite, DeclinesOrIsRightOnAnyGraph) {
    Random random(3);
    Bench bench;
    int declined = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const int size = 4 + random.below(10);
        const Graph graph = trial % 2 == 0 ? any_graph(random, 12) : random_graph(random, size, 4, 0, 0, 3);
        Incumbent best(graph);
        const bool solved = solve_by_matching(graph, best, bench.meter);
        declined += static_cast<int>(!solved);
        ASSERT_EQ(best.worth(), solved ? plain_best(graph) : 0);
        ASSERT_EQ(best.bound(), solved ? best.worth() : graph.total_worth());
    }
    EXPECT_GT(declined, 100);
}

}  // namespace fewest::graph::samples
