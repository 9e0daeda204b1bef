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

    int square;
    /// Whether squares are too small for shapes and labels.
    bool flat;
    int left = 0;
    int top = 0;
    int width;
    int height;
    /// The names of rows and columns, and the weights if there is room for them.
    std::vector<Label> labels;
};

}  // namespace fewest::draw
