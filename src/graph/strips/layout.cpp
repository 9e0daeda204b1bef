#include "graph/strips/layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace fewest::graph {
namespace {

constexpr int last_coordinate = std::numeric_limits<std::int16_t>::max() - 1;

std::vector<int> distances_from(const Graph& graph, int root, Meter& meter) {
    std::vector<int> distances(graph.size(), -1);
    distances[root] = 0;
    Vertices queue{root};
    for (std::size_t next = 0; next < queue.size() && !meter.spend(4 + std::ssize(graph.edges[queue[next]])); ++next) {
        for (const int neighbour : graph.edges[queue[next]]) {
            if (distances[neighbour] >= 0) continue;
            distances[neighbour] = distances[queue[next]] + 1;
            queue.push_back(neighbour);
        }
    }
    return distances;
}

int farthest(const std::vector<int>& distances) {
    return static_cast<int>(std::max_element(distances.begin(), distances.end()) - distances.begin());
}

}  // namespace

std::vector<Point> points_of_positions(int dimensions, std::span<const double> coordinates, double radius,
                                       double mean_degree) {
    struct Axis {
        std::size_t offset = 0;
        double low = std::numeric_limits<double>::max();
        double span = 0;
    };
    // Halves, so that no difference overflows.
    std::array<Axis, 3> axes{{{0}, {1}, {2}}};
    for (std::size_t at = 0; at < coordinates.size(); ++at) {
        axes[at % dimensions].low = std::min(axes[at % dimensions].low, coordinates[at] / 2);
    }
    for (std::size_t at = 0; at < coordinates.size(); ++at) {
        Axis& axis = axes[at % dimensions];
        axis.span = std::max(axis.span, coordinates[at] / 2 - axis.low);
    }
    std::stable_sort(axes.begin(), axes.end(), [](const Axis& a, const Axis& b) { return a.span > b.span; });
    const double side = radius / 2 * std::sqrt(std::numbers::pi / std::max(mean_degree + 1, 4.0));
    const auto place = [&](const Axis& axis, std::size_t at) {
        const double step = std::max({side, axis.span / last_coordinate, std::numeric_limits<double>::min()});
        return static_cast<std::int16_t>((coordinates[at + axis.offset] / 2 - axis.low) / step);
    };
    std::vector<Point> points;
    points.reserve(coordinates.size() / dimensions);
    for (std::size_t at = 0; at < coordinates.size(); at += dimensions) {
        points.push_back({place(axes[0], at), place(axes[1], at)});
    }
    return points;
}

std::vector<Point> points_by_distances(const Graph& graph, Meter& meter) {
    const std::vector<int> from_top = distances_from(graph, farthest(distances_from(graph, 0, meter)), meter);
    const std::vector<int> from_bottom = distances_from(graph, farthest(from_top), meter);
    const int length = from_top[farthest(from_top)];
    // A square of atoms with 30 neighbours each has about as many as this. A random graph has far more.
    if (graph.size() > std::int64_t{6} * length * length) return {};

    const auto farthest_in_the_middle = [&](std::vector<int> distances) {
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            if (std::abs(from_top[vertex] - from_bottom[vertex]) > 1) distances[vertex] = -1;
        }
        return farthest(distances);
    };
    const std::vector<int> from_left = distances_from(graph, farthest_in_the_middle(from_top), meter);
    const std::vector<int> from_right = distances_from(graph, farthest_in_the_middle(from_left), meter);
    if (meter.stopped()) return {};
    const int width = from_left[farthest_in_the_middle(from_left)];
    const auto place = [](std::int64_t lead, int apart) {
        return static_cast<std::int16_t>((lead + apart) * last_coordinate / std::max(2 * apart, last_coordinate));
    };
    std::vector<Point> points;
    points.reserve(from_top.size());
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        points.push_back({place(from_top[vertex] - from_bottom[vertex], length),
                          place(from_left[vertex] - from_right[vertex], width)});
    }
    return points;
}

}  // namespace fewest::graph
