#include "graph/graph.hpp"

#include <algorithm>
#include <numeric>

#include "graph/word_search.hpp"

namespace fewest::graph {

int Graph::heaviest_weight() const noexcept {
    return weights.empty() ? 1 : std::max(1, *std::max_element(weights.begin(), weights.end()));
}

Worth Graph::worth_of(std::span<const int> vertices) const noexcept {
    if (weights.empty()) return std::ssize(vertices);
    Worth worth = 0;
    for (const int vertex : vertices) worth += weights[vertex];
    return worth;
}

Worth Graph::total_worth() const noexcept {
    return weights.empty() ? size() : std::accumulate(weights.begin(), weights.end(), Worth{0});
}

int Graph::cancel_weights() {
    int divisor = 0;
    for (auto weight = weights.begin(); weight != weights.end() && divisor != 1; ++weight)
        divisor = std::gcd(divisor, *weight);
    if (divisor == 0) return 1;
    for (int& weight : weights) weight /= divisor;
    if (std::count(weights.begin(), weights.end(), 1) == size()) weights = {};
    return divisor;
}

void Graph::add_line(std::span<const int> line_holders, std::span<const int> line_bystanders) {
    if (line_holders.empty() || line_holders.size() + line_bystanders.size() < 2) return;
    sides.append(line_holders);
    sides.append(line_bystanders);
}

void Graph::index_lines() {
    if (lines() > 0) sides_by_vertex = sides.transposed(size());
}

std::int64_t Graph::expanded_extent() const noexcept {
    std::int64_t entries = size() + edges.total();
    for (int line = 0; line < lines(); ++line) {
        const std::int64_t holding = std::ssize(holders(line));
        entries += holding * (holding - 1 + 2 * std::ssize(bystanders(line)));
    }
    return entries;
}

Subgraphs::Subgraphs(const Graph& graph) : graph_(&graph), index_(graph.size(), -1), lines_seen_(graph.lines()) {}

Graph Subgraphs::induced_by(std::span<const int> vertices, Meter& meter) {
    Graph part;
    for (int index = 0; index < std::ssize(vertices); ++index) index_[vertices[index]] = index;

    Vertices lines;
    lines_seen_.clear();
    for (const int vertex : vertices) {
        if (meter.spend(4 + std::ssize(graph_->edges[vertex]))) return {};
        for (const int neighbour : graph_->edges[vertex]) {
            if (index_[neighbour] >= 0) part.edges.add(index_[neighbour]);
        }
        part.edges.close();
        if (!graph_->points.empty()) part.points.push_back(graph_->points[vertex]);
        if (graph_->is_weighted()) part.weights.push_back(graph_->weights[vertex]);
        for (const int side : graph_->sides_of(vertex)) {
            if (Graph::is_holding(side) && lines_seen_.add(side / 2)) lines.push_back(side / 2);
        }
    }

    const auto inside = [&](std::span<const int> members) {
        Vertices kept;
        for (const int member : members) {
            if (index_[member] >= 0) kept.push_back(index_[member]);
        }
        return kept;
    };
    std::sort(lines.begin(), lines.end());
    for (const int line : lines) {
        if (meter.spend(std::ssize(graph_->holders(line)) + std::ssize(graph_->bystanders(line)))) return {};
        part.add_line(inside(graph_->holders(line)), inside(graph_->bystanders(line)));
    }
    part.index_lines();
    if (std::count(part.weights.begin(), part.weights.end(), 1) == part.size()) part.weights = {};
    for (const int vertex : vertices) index_[vertex] = -1;
    return part;
}

Graph expanded(const Graph& graph) {
    Graph plain;
    plain.points = graph.points;
    plain.weights = graph.weights;
    Marks seen(graph.size());
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        seen.clear();
        graph.for_each_neighbour(vertex, [&](int neighbour) {
            if (seen.add(neighbour)) plain.edges.add(neighbour);
        });
        plain.edges.close();
    }
    return plain;
}

Vertices in_reading_order(std::span<const Point> points) {
    Vertices order = all_vertices(static_cast<int>(points.size()));
    for (const auto axis : {&Point::column, &Point::row}) {
        int last = 0;
        for (const Point point : points) last = std::max<int>(last, point.*axis);
        const Lists sorted = Lists::gather(last + 1, [&](auto put) {
            for (const int vertex : order) put(points[vertex].*axis, vertex);
        });
        order.clear();
        for (int list = 0; list <= last; ++list) order.insert(order.end(), sorted[list].begin(), sorted[list].end());
    }
    return order;
}

Vertices all_vertices(int size) {
    Vertices all(size);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Vertices heaviest_among(const Graph& graph, std::span<const int> vertices, Worth at_least, std::vector<int>& scratch) {
    const int size = static_cast<int>(vertices.size());
    WordGraph neighbours{};
    WordWeights weights{};
    for (int place = 0; place < size; ++place) scratch[vertices[place]] = place;
    for (int place = 0; place < size; ++place) {
        weights[place] = graph.weight(vertices[place]);
        graph.for_each_neighbour(vertices[place], [&](int neighbour) {
            neighbours[place] |= static_cast<Word>(scratch[neighbour] >= 0) << (scratch[neighbour] & (word_bits - 1));
        });
    }
    for (const int vertex : vertices) scratch[vertex] = -1;

    const Worth least = std::max<Worth>(at_least, 0);
    const Word chosen = graph.is_weighted()
                            ? heaviest_independent_word(neighbours, weights, lowest_bits(size), least)
                            : largest_independent_word(neighbours, lowest_bits(size), static_cast<int>(least));
    Vertices set;
    for_each_bit(chosen, [&](int place) { set.push_back(vertices[place]); });
    return set;
}

Lists components_of(const Graph& graph, Meter& meter) {
    std::vector<int> component(graph.size(), -1);
    Marks lines_seen(graph.lines());
    Vertices pending;
    int components = 0;
    const auto reach = [&](std::span<const int> vertices) {
        for (const int vertex : vertices) {
            if (component[vertex] >= 0) continue;
            component[vertex] = components;
            pending.push_back(vertex);
        }
        return meter.spend(1 + std::ssize(vertices));
    };
    for (int root = 0; root < graph.size(); ++root) {
        if (component[root] >= 0) continue;
        reach({&root, 1});
        while (!pending.empty()) {
            const int vertex = pending.back();
            pending.pop_back();
            if (reach(graph.edges[vertex])) return {};
            for (const int side : graph.sides_of(vertex)) {
                if (!lines_seen.add(side / 2)) continue;
                reach(graph.holders(side / 2));
                reach(graph.bystanders(side / 2));
            }
        }
        ++components;
    }
    return Lists::gather(components, [&](auto put) {
        for (int vertex = 0; vertex < graph.size(); ++vertex) put(component[vertex], vertex);
    });
}

}  // namespace fewest::graph
