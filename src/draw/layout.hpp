// Where everything in a picture goes, in pixels.
#pragma once

#include <string>
#include <vector>

#include "draw/artwork.hpp"

namespace fewest::draw {

struct Label {
    std::string text;
    /// The centre.
    int x;
    int y;
    int font_size;
    Colour colour = label_colour;
};

struct Layout {
    explicit Layout(const Scene& scene);

    /// The top left corner of a square's box, from that of the first, in hundredths of its side.
    [[nodiscard]] int across(int row, int column) const { return hex ? 90 * column + 45 * row : 100 * column; }
    [[nodiscard]] int down(int row) const { return (hex ? 78 : 100) * row; }
    /// The same in the picture.
    [[nodiscard]] int x_of(int row, int column) const { return left + across(row, column) * square / 100; }
    [[nodiscard]] int y_of(int row) const { return top + down(row) * square / 100; }

    int square;
    /// Whether squares are too small for shapes and labels.
    bool flat;
    /// Whether they are hexagons, with each row half a step to the right of the one above.
    bool hex;
    int left = 0;
    int top = 0;
    int width;
    int height;
    /// The names of rows and columns, and the weights and marginals if there is room for them.
    std::vector<Label> labels;
};

}  // namespace fewest::draw
