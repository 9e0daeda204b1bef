#include "draw/plot.hpp"

#include <algorithm>
#include <cmath>

namespace fewest::draw {
namespace {

constexpr double longest_side_of_a_plot = 2400;
constexpr double pixels_a_radius = 130;
constexpr std::size_t most_edges_drawn = 500'000;

// Depth goes up and to the right, at a slant that keeps the points of a cubic lattice apart.
// Everything is quartered, so that no difference of finite numbers overflows.
std::vector<Dot> projected(const Graph& graph) {
    std::vector<Dot> dots;
    for (auto rest = graph.coordinates(); !rest.empty(); rest = rest.subspan(graph.dimensions())) {
        const double depth = graph.dimensions() == 3 ? rest[2] / 4 : 0;
        dots.push_back({rest[0] / 4 + 0.42 * depth, -rest[1] / 4 - 0.27 * depth, 0, 0});
    }
    return dots;
}

// Of the edges, the length below which a tenth lie: a few close pairs must not shrink every dot.
double short_edge(const std::vector<Dot>& dots, std::span<const Graph::Edge> edges, double otherwise) {
    std::vector<double> lengths;
    for (std::size_t index = 0; index < edges.size(); index += edges.size() / 10'000 + 1) {
        const auto& [from, to] = edges[index];
        lengths.push_back(std::hypot(dots[from].x - dots[to].x, dots[from].y - dots[to].y));
    }
    if (lengths.empty()) return otherwise;
    const auto tenth = lengths.begin() + std::ssize(lengths) / 10;
    std::nth_element(lengths.begin(), tenth, lengths.end());
    return std::max(*tenth, otherwise / 8);
}

}  // namespace

Plot::Plot(const Drawing& drawing) {
    const Scene scene(drawing, true);
    const Graph& graph = *graph_of(drawing);
    dots = projected(graph);
    Dot least = dots.empty() ? Dot{} : dots.front();
    Dot most = least;
    for (const Dot& dot : dots) {
        least = {std::min(least.x, dot.x), std::min(least.y, dot.y), 0, 0};
        most = {std::max(most.x, dot.x), std::max(most.y, dot.y), 0, 0};
    }
    const double reach = graph.radius() / 4;
    const double extent = std::max(most.x - least.x, most.y - least.y);
    // A radius that spans the whole layout must not draw it as one spot.
    const double unit =
        std::max({std::min(reach, extent / 4), extent * pixels_a_radius / longest_side_of_a_plot, 1e-300});
    for (Dot& dot : dots) {
        dot.x = (dot.x - least.x) / unit * pixels_a_radius;
        dot.y = (dot.y - least.y) / unit * pixels_a_radius;
    }
    const double plain_step = longest_side_of_a_plot / std::sqrt(1.0 + graph.vertices()) / 3;
    const double step = short_edge(dots, graph.edges(), std::min(reach / unit, 1.0) * pixels_a_radius);
    radius = std::clamp(0.36 * std::max(step, graph.edges().empty() ? plain_step : 0), 1.0, 20.0);
    line_width = std::max(radius / 9, 0.6);
    if (radius > 1 && graph.edges().size() <= most_edges_drawn) edges = graph.edges();

    const double margin = 2 * radius + 24;
    width = static_cast<int>((most.x - least.x) / unit * pixels_a_radius + 2 * margin);
    height = static_cast<int>((most.y - least.y) / unit * pixels_a_radius + 2 * margin);
    for (int vertex = 0; vertex < graph.vertices(); ++vertex) {
        Dot& dot = dots[vertex];
        const Look look = scene.look(0, vertex);
        dot = {dot.x + margin, dot.y + margin, dot_fill(scene, look), dot_line(look)};
        if (radius < 12) continue;
        const int size = static_cast<int>(radius * 0.8);
        const auto x = static_cast<int>(std::lround(dot.x));
        const auto y = static_cast<int>(std::lround(dot.y));
        if (scene.has_shares()) labels.push_back({scene.percentage(0, vertex), x, y, size, ink_on(dot.fill)});
        if (scene.has_weights()) labels.push_back({scene.weight_text(0, vertex), x, y + 2 * size + 1, size});
    }
}

std::vector<Dot> Plot::back_to_front() const {
    std::vector<Dot> order = dots;
    std::stable_partition(order.begin(), order.end(), [](const Dot& dot) { return dot.fill == paper_colour; });
    return order;
}

}  // namespace fewest::draw
