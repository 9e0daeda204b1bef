// Seeded graphs, and plain answers for them that share nothing with the library's searches.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include <fewest/result.hpp>

#include "core/random.hpp"
#include "core/watch.hpp"
#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::graph::samples {

using Set = std::bitset<256>;

/// The limits that a search under test runs with.
struct Bench {
    explicit Bench(Options given = {}) : options(std::move(given)) {}
    Options options;
    Watch watch{options};
    Meter meter{watch};
};

/// Vertices fill a grid of `columns`. Pairs up to `reach` apart are joined with the given chance in a hundred.
inline Graph random_graph(Random& random, int size, int columns, int reach, int percent, int lines = 0) {
    Graph graph;
    std::vector<Vertices> neighbours(size);
    for (int vertex = 0; vertex < size; ++vertex) {
        graph.points.push_back(
            {static_cast<std::int16_t>(vertex / columns), static_cast<std::int16_t>(vertex % columns)});
        for (int other = 0; other < vertex; ++other) {
            const int distance =
                std::max(vertex / columns - other / columns, std::abs(vertex % columns - other % columns));
            if (distance > reach || random.below(100) >= percent) continue;
            neighbours[vertex].push_back(other);
            neighbours[other].push_back(vertex);
        }
    }
    for (const Vertices& around : neighbours) graph.edges.append(around);
    for (int line = 0; line < lines; ++line) {
        Vertices holders;
        Vertices bystanders;
        for (int vertex = 0; vertex < size; ++vertex) {
            const int draw = random.below(size);
            if (draw < 5) (draw < 3 ? holders : bystanders).push_back(vertex);
        }
        graph.add_line(holders, bystanders);
    }
    graph.index_lines();
    return graph;
}

/// Leaves a third of the graphs as they are. The others get small, nearly equal, huge or far-spread weights, or some of
/// 0.
inline Graph maybe_weighted(Graph graph, Random& random) {
    const int kind = random.below(9);
    for (int vertex = 0; vertex < graph.size() && kind < 6; ++vertex) {
        const std::array weights{
            1 + random.below(3),           1 + random.below(20), most_weight - random.below(3),
            1 + random.below(most_weight), random.below(3),      random.below(8) == 0 ? 1'000'000 : 1};
        graph.weights.push_back(weights[kind]);
    }
    return graph;
}

/// A graph of up to `most` vertices, of any density, with or without lines and weights.
inline Graph any_graph(Random& random, int most) {
    const int size = 1 + random.below(most);
    const int columns = 1 + random.below(8);
    const int reach = 1 + random.below(3);
    const int percent = 10 + random.below(70);
    const int lines = random.below(2) == 0 ? 0 : random.below(size / 2 + 1);
    return maybe_weighted(random_graph(random, size, columns, reach, percent, lines), random);
}

inline std::vector<Set> conflict_matrix(const Graph& graph) {
    std::vector<Set> conflicts(graph.size());
    const auto join = [&](int first, std::span<const int> others) {
        for (const int second : others) {
            if (first != second) conflicts[first][second] = conflicts[second][first] = true;
        }
    };
    for (int vertex = 0; vertex < graph.size(); ++vertex) join(vertex, graph.edges[vertex]);
    for (int line = 0; line < graph.lines(); ++line) {
        for (const int holder : graph.holders(line)) {
            join(holder, graph.holders(line));
            join(holder, graph.bystanders(line));
        }
    }
    return conflicts;
}

inline bool is_independent(const Graph& graph, const Vertices& set) {
    const std::vector<Set> conflicts = conflict_matrix(graph);
    Set barred;
    for (const int vertex : set) {
        if (barred[vertex]) return false;
        barred |= conflicts[vertex];
        barred[vertex] = true;
    }
    return true;
}

inline Vertices vertices_of(const Set& set) {
    Vertices vertices;
    for (auto vertex = 0; vertices.size() < set.count(); ++vertex) {
        if (set[vertex]) vertices.push_back(vertex);
    }
    return vertices;
}

/// Calls visit(set) for every independent set.
template <class Visit>
void for_each_set(const std::vector<Set>& conflicts, Visit& visit, Set chosen = {}, std::size_t next = 0) {
    visit(chosen);
    for (; next < conflicts.size(); ++next) {
        if ((conflicts[next] & chosen).none()) for_each_set(conflicts, visit, Set(chosen).set(next), next + 1);
    }
}

/// Tries the first open vertex both ways, and remembers every answer.
inline Worth plain_best(const Graph& graph) {
    const std::vector<Set> conflicts = conflict_matrix(graph);
    std::unordered_map<Set, Worth> known{{Set(), 0}};
    const auto best_of = [&](const auto& self, const Set& open, int first) -> Worth {
        if (const auto found = known.find(open); found != known.end()) return found->second;
        while (!open[first]) ++first;
        const Set rest = Set(open).reset(first);
        const Worth taking = graph.weight(first) + self(self, rest & ~conflicts[first], first);
        return known[open] = std::max(taking, self(self, rest, first));
    };
    return best_of(best_of, ~Set() >> (Set().size() - graph.size()), 0);
}

/// That the set is one, and that it and the bound are both the optimum.
inline void expect_proven(const Graph& graph, const Incumbent& best, Worth optimum) {
    EXPECT_TRUE(is_independent(graph, best.set()));
    EXPECT_EQ(graph.worth_of(best.set()), optimum);
    EXPECT_EQ(best.bound(), optimum);
}

/// Runs the search again and again, stopped at each of its first polls and then at ever fewer, until it needs no more.
/// Every step polls. Returns the number of stops.
template <class Search>
int stop_at_every_poll(Search search, int threads = 1) {
    const Retuned always(poll_interval, 0);
    int stops = 0;
    for (int last_poll = 0;; last_poll += 1 + last_poll / 8, ++stops) {
        int polls = 0;
        Bench bench({.threads = threads, .stop = [&] { return polls++ >= last_poll; }});
        search(bench.meter);
        if (!bench.watch.stopped()) return stops;
    }
}

}  // namespace fewest::graph::samples
