// The graph that users give. The searches work on graph::Graph, which is built from it.
#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

#include <fewest/graph.hpp>

#include "graph/lists.hpp"
#include "graph/near_pairs.hpp"

namespace fewest {

struct Graph::Data {
    int vertices = 0;
    std::vector<Edge> edges{};
    int dimensions = 0;
    std::vector<double> coordinates{};
    double radius = 0;

    friend bool operator==(const Data&, const Data&) = default;
};

namespace {

int checked_vertices(std::int64_t vertices) {
    if (vertices < 0 || vertices > Graph::most_vertices) {
        throw std::invalid_argument("found " + std::to_string(vertices) + " vertices, expected from 0 to " +
                                    std::to_string(Graph::most_vertices));
    }
    return static_cast<int>(vertices);
}

[[noreturn]] void refuse_edges(const std::string& advice) {
    throw std::invalid_argument("found over " + std::to_string(Graph::most_edges) + " edges, expected " + advice);
}

std::vector<Graph::Edge> tidied(int vertices, std::vector<Graph::Edge> edges) {
    // Files often list each edge from both ends.
    if (std::ssize(edges) > 2 * Graph::most_edges) refuse_edges("fewer");
    for (auto& [low, high] : edges) {
        if (low == high || std::min(low, high) < 0 || std::max(low, high) >= vertices) {
            throw std::invalid_argument("found the edge " + std::to_string(low) + ", " + std::to_string(high) +
                                        ", expected two different vertices from 0 to " + std::to_string(vertices - 1));
        }
        if (high < low) std::swap(low, high);
    }
    if (!std::is_sorted(edges.begin(), edges.end())) {
        const graph::Lists later = graph::Lists::gather(vertices, [&](auto put) {
            for (const auto& [low, high] : edges) put(low, high);
        });
        auto end = edges.begin();
        for (int low = 0; low < vertices; ++low) {
            for (const int high : later[low]) *end++ = {low, high};
            std::sort(end - std::ssize(later[low]), end);
        }
    }
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    if (std::ssize(edges) > Graph::most_edges) refuse_edges("fewer");
    return edges;
}

}  // namespace

Graph::Graph(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Graph::Graph(int vertices, std::vector<Edge> edges)
    : Graph(Data{vertices, tidied(checked_vertices(vertices), std::move(edges))}) {}

Graph Graph::of_points(int dimensions, std::vector<double> coordinates, double radius) {
    if ((dimensions != 2 && dimensions != 3) || std::ssize(coordinates) % dimensions != 0) {
        throw std::invalid_argument("found points of another shape, expected 2 or 3 coordinates for each");
    }
    if (!std::all_of(coordinates.begin(), coordinates.end(), [](double number) { return std::isfinite(number); })) {
        throw std::invalid_argument("found a coordinate that is infinite or not a number, expected a finite one");
    }
    if (!std::isfinite(radius) || radius <= 0) {
        throw std::invalid_argument("found a radius out of range, expected a finite number above 0");
    }
    const int vertices = checked_vertices(std::ssize(coordinates) / dimensions);
    auto pairs = graph::near_pairs(dimensions, coordinates, radius, most_edges);
    if (!pairs) refuse_edges("fewer points, or a smaller radius");
    return Graph(Data{vertices, tidied(vertices, std::move(*pairs)), dimensions, std::move(coordinates), radius});
}

Graph Graph::complement() const {
    const std::int64_t count = std::int64_t{vertices()} * (vertices() - 1) / 2 - std::ssize(edges());
    if (count > most_edges) refuse_edges("a graph with a smaller complement");
    Data other{vertices()};
    other.edges.reserve(static_cast<std::size_t>(count));
    std::span<const Edge> own = edges();
    for (int low = 0; low < other.vertices; ++low) {
        for (int high = low + 1; high < other.vertices; ++high) {
            if (!own.empty() && own.front() == Edge(low, high)) {
                own = own.subspan(1);
            } else {
                other.edges.emplace_back(low, high);
            }
        }
    }
    return Graph(std::move(other));
}

// Moving leaves a graph with no vertices behind.
const Graph::Data& Graph::data() const noexcept {
    static const Data none;
    return data_ ? *data_ : none;
}

int Graph::vertices() const noexcept { return data().vertices; }
std::span<const Graph::Edge> Graph::edges() const noexcept { return data().edges; }
int Graph::dimensions() const noexcept { return data().dimensions; }
std::span<const double> Graph::coordinates() const noexcept { return data().coordinates; }
double Graph::radius() const noexcept { return data().radius; }

bool operator==(const Graph& left, const Graph& right) noexcept {
    return left.data_ == right.data_ || left.data() == right.data();
}

}  // namespace fewest
