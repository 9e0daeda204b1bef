// A conflict graph that keeps lines as lines, since their edges would be quadratic in their length.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/lists.hpp"
#include "graph/marks.hpp"
#include "graph/meter.hpp"

namespace fewest::graph {

using Vertices = std::vector<int>;
/// A sum of weights. The largest board of the heaviest pieces is worth under 2^54.
using Worth = std::int64_t;

/// Where a vertex lies. Strips work well when edges are short; no result depends on it.
struct Point {
    std::int16_t row = 0;
    std::int16_t column = 0;
};

/// Two vertices conflict if an edge joins them, or if they share a line that one of them holds.
/// A line's other members are its bystanders. One conflict may be given in several ways.
struct Graph {
    /// The neighbours of each vertex: symmetric, with no loops or repeats.
    Lists edges;
    /// List 2L has the holders of line L, and list 2L + 1 its bystanders.
    Lists sides;
    /// For each vertex, the lists of `sides` that have it; empty if there are no lines.
    Lists sides_by_vertex;
    /// One for each vertex, or none.
    std::vector<Point> points;
    /// From 0 to `most_weight`, or empty if each vertex is worth 1.
    std::vector<int> weights;

    [[nodiscard]] int size() const noexcept { return edges.size(); }
    [[nodiscard]] bool is_weighted() const noexcept { return !weights.empty(); }
    [[nodiscard]] int weight(int vertex) const noexcept { return weights.empty() ? 1 : weights[vertex]; }
    /// At least 1.
    [[nodiscard]] int heaviest_weight() const noexcept;
    [[nodiscard]] Worth worth_of(std::span<const int> vertices) const noexcept;
    [[nodiscard]] Worth total_worth() const noexcept;
    /// Divides the weights by their greatest common divisor, which it returns. If all are then 1, they go.
    int cancel_weights();

    [[nodiscard]] int lines() const noexcept { return sides.size() / 2; }
    [[nodiscard]] std::span<const int> holders(int line) const noexcept { return sides[2 * line]; }
    [[nodiscard]] std::span<const int> bystanders(int line) const noexcept { return sides[2 * line + 1]; }
    [[nodiscard]] std::span<const int> sides_of(int vertex) const noexcept {
        return lines() == 0 ? std::span<const int>() : sides_by_vertex[vertex];
    }
    static constexpr bool is_holding(int side) noexcept { return side % 2 == 0; }
    [[nodiscard]] bool is_holder(int vertex) const noexcept {
        const auto own = sides_of(vertex);
        return std::any_of(own.begin(), own.end(), is_holding);
    }

    /// Ignores a line that causes no conflict. Call `index_lines` after the last one.
    void add_line(std::span<const int> line_holders, std::span<const int> line_bystanders);
    void index_lines();

    /// The entries of all lists: the work of one pass over the graph.
    [[nodiscard]] std::int64_t extent() const noexcept { return size() + edges.total() + sides.total(); }
    /// The entries that neighbour lists would have with every line written out as edges.
    [[nodiscard]] std::int64_t expanded_extent() const noexcept;

    /// Whether the graph is small and its lines short, so that writing them out costs little.
    [[nodiscard]] bool expands_cheaply() const noexcept {
        return size() <= 4000 && expanded_extent() <= std::int64_t{120} * size();
    }

    /// May visit a neighbour more than once.
    template <class Visit>
    void for_each_line_neighbour(int vertex, Visit visit) const {
        for (const int side : sides_of(vertex)) {
            for (const int holder : holders(side / 2)) {
                if (holder != vertex) visit(holder);
            }
            if (!is_holding(side)) continue;
            for (const int bystander : bystanders(side / 2)) visit(bystander);
        }
    }

    /// May visit a neighbour more than once.
    template <class Visit>
    void for_each_neighbour(int vertex, Visit visit) const {
        for (const int neighbour : edges[vertex]) visit(neighbour);
        for_each_line_neighbour(vertex, visit);
    }
};

/// Cuts subgraphs out of one graph, each in time proportional to its own size and that of its lines.
class Subgraphs {
public:
    explicit Subgraphs(const Graph& graph);

    /// Vertex i of the result is vertices[i]. The result means nothing once the meter has stopped.
    Graph induced_by(std::span<const int> vertices, Meter& meter);

private:
    const Graph* graph_;
    std::vector<int> index_;
    Marks lines_seen_;
};

/// The same conflicts with every line written out as edges.
Graph expanded(const Graph& graph);

/// The vertices in the order of their rows, and then of their columns.
Vertices in_reading_order(std::span<const Point> points);

/// 0 to size - 1.
Vertices all_vertices(int size);

/// A heaviest independent set among at most 64 vertices, or the empty set if none is worth `at_least`.
/// `scratch` has a -1 for each vertex of the graph, before and after.
Vertices heaviest_among(const Graph& graph, std::span<const int> vertices, Worth at_least, std::vector<int>& scratch);

/// The connected components, each in rising order. The result means nothing once the meter has stopped.
Lists components_of(const Graph& graph, Meter& meter);

}  // namespace fewest::graph
