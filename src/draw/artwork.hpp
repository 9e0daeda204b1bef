// What a picture looks like. SVG and PNG are both made from these outlines, so they agree and need no chess font.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace fewest::draw {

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
    /// A smaller shape has its own square, with this corner and this share of the side.
    double left = 0;
    double top = 0;
    double scale = 1;
};

/// With up to two places, whatever the locale.
std::string decimal(double number);

/// What lies under every square.
Colour ground_colour(const Scene& scene);
/// A square, from the back to the front.
std::vector<Shape> shapes_of(const Scene& scene, const Look& look);

/// The colour of the weight that is written on it.
Colour weight_colour(const Look& look);
/// The colour of a `Look::shade`, and of writing on any ground.
Colour shade_colour(int shade);
Colour ink_on(Colour ground);

/// A dot is solid if it stays and hollow if it goes.
Colour dot_fill(const Scene& scene, const Look& look);
Colour dot_line(const Look& look);

/// A square too small for shapes is one of these colours. The first is that of a white tile or an empty square.
std::vector<Colour> flat_colours(const Scene& scene);
std::uint8_t flat_colour_index(const Scene& scene, const Look& look);

}  // namespace fewest::draw
