// A graph with positions as dots and lines, in pixels. As in any plot, x runs to the right and y upwards.
#pragma once

#include <span>
#include <vector>

#include "draw/layout.hpp"

namespace fewest::draw {

struct Dot {
    double x;
    double y;
    Colour fill;
    Colour line;
};

struct Plot {
    /// The drawing must be of a graph with positions.
    explicit Plot(const Drawing& drawing);

    /// The dots in an order in which no hollow one hides a solid one.
    [[nodiscard]] std::vector<Dot> back_to_front() const;

    int width = 0;
    int height = 0;
    double radius = 0;
    double line_width = 0;
    /// One for each vertex.
    std::vector<Dot> dots;
    /// The conflicts, unless they would lie under the dots or blacken the picture.
    std::span<const Graph::Edge> edges;
    std::vector<Label> labels;
};

inline constexpr Colour edge_colour = 0xB9C0CA;

}  // namespace fewest::draw
