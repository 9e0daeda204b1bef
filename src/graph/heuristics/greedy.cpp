#include "graph/heuristics/greedy.hpp"

#include <algorithm>
#include <utility>

namespace fewest::graph {
namespace {

// `left` is the weight of each vertex that no clique has paid for yet. Both functions return what their cliques save:
// the weight that they cover, less their price.
Worth cover_by_edges(const Graph& graph, std::vector<int>& left, Meter& meter) {
    Worth saved = 0;
    Vertices joinable;
    Marks adjacent(graph.size());
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const int price = left[vertex];
        if (price == 0) continue;
        joinable.clear();
        for (const int neighbour : graph.edges[vertex]) {
            if (neighbour > vertex && left[neighbour] > 0) joinable.push_back(neighbour);
        }
        if (meter.spend(1 + 8 * std::ssize(joinable))) break;
        while (!joinable.empty()) {
            const int member = joinable.front();
            const int covered = std::min(price, left[member]);
            left[member] -= covered;
            saved += covered;
            if (joinable.size() == 1 || meter.spend(std::ssize(graph.edges[member]))) break;
            adjacent.clear();
            for (const int neighbour : graph.edges[member]) adjacent.add(neighbour);
            std::erase_if(joinable, [&](int other) { return !adjacent.has(other); });
        }
    }
    return saved;
}

Worth cover_by_line(const Graph& graph, int line, std::vector<int>& left) {
    int price = 0;
    Worth covered = 0;
    for (const int holder : graph.holders(line)) {
        price = std::max(price, left[holder]);
        covered += std::exchange(left[holder], 0);
    }
    if (price == 0) return 0;
    for (const int bystander : graph.bystanders(line)) {
        const int part = std::min(price, left[bystander]);
        left[bystander] -= part;
        if (part > 0) return covered + part - price;
    }
    return covered - price;
}

// Only the vertices above the mean, so that it takes one pass and no sort.
template <class Visit>
void for_each_heavy(const Graph& graph, Visit visit) {
    if (!graph.is_weighted()) return;
    const Worth mean = graph.total_worth() / graph.size();
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (graph.weights[vertex] > mean) visit(vertex);
    }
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
    const auto take_unless_holder = [&](int vertex) {
        if (!graph.is_holder(vertex)) take_if_free(vertex);
    };
    for_each_heavy(graph, take_unless_holder);
    for (int vertex = 0; vertex < graph.size(); ++vertex) take_unless_holder(vertex);
    for_each_heavy(graph, take_if_free);
    for (int vertex = 0; vertex < graph.size() && graph.lines() > 0; ++vertex) take_if_free(vertex);
    return set;
}

Worth clique_cover_bound(const Graph& graph, Meter& meter) {
    Worth most_saved = 0;
    for (const bool reversed : {false, true}) {
        std::vector<int> left = graph.is_weighted() ? graph.weights : std::vector<int>(graph.size(), 1);
        Worth saved = 0;
        for (int step = 0; step < graph.lines(); ++step) {
            const int line = reversed ? graph.lines() - 1 - step : step;
            if (meter.spend(std::ssize(graph.holders(line)))) break;
            saved += cover_by_line(graph, line, left);
        }
        most_saved = std::max(most_saved, saved + cover_by_edges(graph, left, meter));
        if (graph.lines() == 0) break;
    }
    return graph.total_worth() - most_saved;
}

}  // namespace fewest::graph
