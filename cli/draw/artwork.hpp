// What a picture looks like. SVG and PNG are both made from these outlines, so they agree and need no chess font.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace fewest::cli {

/// 0xRRGGBB.
using Colour = std::uint32_t;
inline constexpr Colour paper_colour = 0xFFFFFF;
inline constexpr Colour label_colour = 0x5B6472;

struct Shape {
    /// SVG path data in a square of side 100, with only M, L, Q, C and Z.
    std::string path;
    std::optional<Colour> fill = std::nullopt;
    Colour line = 0;
    double line_width = 0;
};

/// All that decides how a square is drawn.
struct Look {
    char symbol;
    bool marked;
    bool dark_square;

    Look(const Scene& scene, int row, int column)
        : symbol(scene.symbol(row, column)),
          marked(scene.marks->at(row, column)),
          dark_square(scene.is_dark_square(row, column)) {}

    static constexpr int kinds = 512;
    [[nodiscard]] int kind() const noexcept { return symbol * 4 + (marked ? 2 : 0) + (dark_square ? 1 : 0); }
};

/// What lies under every square.
Colour ground_colour(const Scene& scene);
/// A square, from the back to the front.
std::vector<Shape> shapes_of(const Scene& scene, const Look& look);

/// A square too small for shapes is one colour: white or empty, that marked, black or a piece, that marked, or a gap.
using FlatColours = std::array<Colour, 5>;
FlatColours flat_colours(const Scene& scene);
std::uint8_t flat_colour_index(const Look& look);

struct Label {
    std::string text;
    /// The centre, in pixels.
    int x;
    int y;
};

/// Where everything goes, in pixels.
struct Layout {
    explicit Layout(const Scene& scene);

    int square;
    bool flat;
    int font_size = 0;
    int left = 0;
    int top = 0;
    int width;
    int height;
    std::vector<Label> labels;
};

}  // namespace fewest::cli
