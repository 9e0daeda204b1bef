// Seeded graphs, and plain answers for them that share nothing with the library's searches.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <vector>

#include <fewest/result.hpp>

#include "core/random.hpp"
#include "core/watch.hpp"
#include "graph/graph.hpp"

namespace fewest::graph::samples {

using Set = std::bitset<128>;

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

/// A graph of up to `most` vertices, of any density, with or without lines.
inline Graph any_graph(Random& random, int most) {
    const int size = 1 + random.below(most);
    const int columns = 1 + random.below(8);
    const int reach = 1 + random.below(3);
    const int percent = 10 + random.below(70);
    const int lines = random.below(2) == 0 ? 0 : random.below(size / 2 + 1);
    return random_graph(random, size, columns, reach, percent, lines);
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

/// Calls visit(set) for every independent set.
template <class Visit>
void for_each_set(const std::vector<Set>& conflicts, Visit& visit, Set chosen = {}, std::size_t next = 0) {
    visit(chosen);
    for (; next < conflicts.size(); ++next) {
        if ((conflicts[next] & chosen).none()) for_each_set(conflicts, visit, Set(chosen).set(next), next + 1);
    }
}

/// A largest set has the open vertex of least degree or one of its neighbours, so each is tried.
inline int plain_largest(const std::vector<Set>& conflicts, Set open) {
    if (open.none()) return 0;
    Set choices = ~Set();
    for (std::size_t vertex = 0; vertex < conflicts.size(); ++vertex) {
        const Set closed = (conflicts[vertex] & open).set(vertex);
        if (open[vertex] && closed.count() < choices.count()) choices = closed;
    }
    int largest = 0;
    for (std::size_t vertex = 0; vertex < conflicts.size(); ++vertex) {
        if (!choices[vertex]) continue;
        open.reset(vertex);
        largest = std::max(largest, 1 + plain_largest(conflicts, open & ~conflicts[vertex]));
    }
    return largest;
}

inline int plain_largest(const Graph& graph) {
    return plain_largest(conflict_matrix(graph), ~Set() >> (128 - graph.size()));
}

}  // namespace fewest::graph::samples
