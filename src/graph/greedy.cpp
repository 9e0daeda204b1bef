#include "graph/greedy.hpp"

#include <algorithm>
#include <utility>

namespace fewest::graph {
namespace {

// Returns how many vertices share a clique with an earlier one.
int cover_by_edges(const Graph& graph, std::vector<char>& covered, Meter& meter) {
    int saved = 0;
    Vertices joinable;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (covered[vertex] != 0) continue;
        joinable.clear();
        for (const int neighbour : graph.edges[vertex]) {
            if (neighbour > vertex && covered[neighbour] == 0) joinable.push_back(neighbour);
        }
        if (meter.spend(1 + 8 * std::ssize(joinable))) break;
        for (; !joinable.empty(); ++saved) {
            const auto around = graph.edges[joinable.front()];
            covered[joinable.front()] = 1;
            std::erase_if(joinable,
                          [&](int other) { return std::find(around.begin(), around.end(), other) == around.end(); });
        }
    }
    return saved;
}

int cover_by_line(const Graph& graph, int line, std::vector<char>& covered) {
    int members = 0;
    for (const int holder : graph.holders(line)) members += 1 - std::exchange(covered[holder], 1);
    if (members == 0) return 0;
    for (const int bystander : graph.bystanders(line)) {
        if (std::exchange(covered[bystander], 1) == 0) return members;
    }
    return members - 1;
}

}  // namespace

Vertices greedy_set(const Graph& graph, std::span<const int> start) {
    Vertices set;
    std::vector<char> blocked(graph.size(), 0);
    std::vector<char> side_used(graph.sides.size(), 0);
    const auto take_if_free = [&](int vertex) {
        if (blocked[vertex] != 0) return;
        for (const int side : graph.sides_of(vertex)) {
            if (side_used[side ^ 1] != 0 || (Graph::is_holding(side) && side_used[side] != 0)) return;
        }
        set.push_back(vertex);
        blocked[vertex] = 1;
        for (const int neighbour : graph.edges[vertex]) blocked[neighbour] = 1;
        for (const int side : graph.sides_of(vertex)) side_used[side] = 1;
    };
    for (const int vertex : start) take_if_free(vertex);
    // A holder shuts out whole lines, so the others go first.
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const auto sides = graph.sides_of(vertex);
        if (std::none_of(sides.begin(), sides.end(), Graph::is_holding)) take_if_free(vertex);
    }
    for (int vertex = 0; vertex < graph.size() && graph.lines() > 0; ++vertex) take_if_free(vertex);
    return set;
}

int clique_cover_bound(const Graph& graph, Meter& meter) {
    int most_saved = 0;
    for (const bool reversed : {false, true}) {
        std::vector<char> covered(graph.size(), 0);
        int saved = 0;
        for (int step = 0; step < graph.lines(); ++step) {
            const int line = reversed ? graph.lines() - 1 - step : step;
            if (meter.spend(std::ssize(graph.holders(line)))) break;
            saved += cover_by_line(graph, line, covered);
        }
        most_saved = std::max(most_saved, saved + cover_by_edges(graph, covered, meter));
        if (graph.lines() == 0) break;
    }
    return graph.size() - most_saved;
}

}  // namespace fewest::graph
