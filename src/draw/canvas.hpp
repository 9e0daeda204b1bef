// Pixels, and just enough of a rasteriser to paint the artwork's shapes and labels on them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/plot.hpp"

namespace fewest::draw {

class Canvas {
public:
    Canvas(int width, int height, Colour ground);

    /// Paints the shape's square of side 100 as one of `side` pixels, with its top left corner at (left, top).
    void paint(const Shape& shape, double left, double top, double side);
    void paint(const Label& label);
    void paint(const Dot& dot, double radius, double line_width);
    void join(const Dot& from, const Dot& to, Colour colour, double line_width);
    /// The other canvas must fit. With `sparing_paper`, its blank pixels leave what is there.
    void paste(const Canvas& other, int left, int top, bool sparing_paper);

    /// Red, green and blue for each pixel.
    [[nodiscard]] std::span<const std::uint8_t> row(int y) const;

private:
    void blend(int x, int y, Colour colour, double share);

    int width_;
    int height_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace fewest::draw
