#include "graph/graph.hpp"

#include <algorithm>

namespace fewest::graph {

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
    part.points.reserve(vertices.size());
    for (int index = 0; index < std::ssize(vertices); ++index) index_[vertices[index]] = index;

    Vertices lines;
    lines_seen_.clear();
    for (const int vertex : vertices) {
        if (meter.spend(4 + std::ssize(graph_->edges[vertex]))) return {};
        for (const int neighbour : graph_->edges[vertex]) {
            if (index_[neighbour] >= 0) part.edges.add(index_[neighbour]);
        }
        part.edges.close();
        part.points.push_back(graph_->points[vertex]);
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
    for (const int vertex : vertices) index_[vertex] = -1;
    return part;
}

Lists expanded_edges(const Graph& graph) {
    Lists edges;
    Marks seen(graph.size());
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        seen.clear();
        graph.for_each_neighbour(vertex, [&](int neighbour) {
            if (seen.add(neighbour)) edges.add(neighbour);
        });
        edges.close();
    }
    return edges;
}

WordGraph word_graph_of(const Graph& graph, std::span<const int> vertices, std::vector<int>& scratch) {
    WordGraph neighbours{};
    for (int place = 0; place < std::ssize(vertices); ++place) scratch[vertices[place]] = place;
    for (int place = 0; place < std::ssize(vertices); ++place) {
        graph.for_each_neighbour(vertices[place], [&](int neighbour) {
            neighbours[place] |= static_cast<Word>(scratch[neighbour] >= 0) << (scratch[neighbour] & (word_bits - 1));
        });
    }
    for (const int vertex : vertices) scratch[vertex] = -1;
    return neighbours;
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
