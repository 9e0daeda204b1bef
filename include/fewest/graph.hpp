// A graph, given by its edges or by positions and a radius.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace fewest {

/// It never changes, so copies share their memory. Vertices count from 0.
class Graph {
public:
    using Edge = std::pair<int, int>;

    static constexpr int most_vertices = 1 << 24;
    static constexpr std::int64_t most_edges = std::int64_t{1} << 27;

    /// A repeated edge counts once.
    /// Throws std::invalid_argument for a loop, a vertex past the end, or a graph past the limits.
    Graph(int vertices, std::vector<Edge> edges);

    /// Joins the points that are at most radius * (1 + 1e-9) apart. `coordinates` has them point by point.
    /// Throws std::invalid_argument unless there are 2 or 3 dimensions, all numbers are finite, the radius is
    /// positive, and the graph is within the limits.
    [[nodiscard]] static Graph of_points(int dimensions, std::vector<double> coordinates, double radius);

    /// Joins just the pairs that this one does not, and has no positions. Throws std::invalid_argument past the limits.
    [[nodiscard]] Graph complement() const;

    [[nodiscard]] int vertices() const noexcept;
    /// Each once, with its lower vertex first, in rising order.
    [[nodiscard]] std::span<const Edge> edges() const noexcept;

    /// Without positions these are 0, empty and 0.
    [[nodiscard]] int dimensions() const noexcept;
    [[nodiscard]] std::span<const double> coordinates() const noexcept;
    [[nodiscard]] double radius() const noexcept;

    friend bool operator==(const Graph& left, const Graph& right) noexcept;

private:
    struct Data;
    explicit Graph(Data data);
    [[nodiscard]] const Data& data() const noexcept;

    std::shared_ptr<const Data> data_;
};

}  // namespace fewest
