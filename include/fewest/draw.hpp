// A board and its solution as text, as SVG, or as pixels.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <fewest/input.hpp>
#include <fewest/removals_board.hpp>
#include <fewest/result.hpp>
#include <fewest/taps_board.hpp>

namespace fewest {

/// The functions below throw std::invalid_argument for a result of another size than the board's.
struct Drawing {
    std::variant<const taps::Board*, const removals::Board*> board;
    /// Its solution or witness is marked. Null draws the puzzle alone.
    const Result* result = nullptr;
    /// For an SVG's `<title>`.
    std::string title{};
};

struct TextStyle {
    /// Of the screen, in characters. A wider board is drawn in panels.
    int width = 80;
    /// With the escape codes of a terminal. They add nothing that the characters do not say.
    bool colour = false;
    /// Whether to say below the grid which squares are marked, and why.
    bool explain = true;
};

/// Of a larger board, text shows only the top left corner.
inline constexpr std::int64_t most_text_squares = 40'000;
void write_text(const Sink& sink, const Drawing& drawing, const TextStyle& style = {});

/// For a larger board, `write_svg` throws std::invalid_argument: pixels serve it better.
inline constexpr std::int64_t most_svg_squares = 250'000;
void write_svg(const Sink& sink, const Drawing& drawing);

struct PixelFormat {
    int width = 0;
    int height = 0;
    /// Up to 16 colours as 0xRRGGBB, and a pixel is one byte that picks one. If empty, it is red, green and blue.
    std::vector<std::uint32_t> palette{};
};

/// Passes on the format, and then each row of pixels from the top.
void write_pixels(const std::function<void(const PixelFormat&)>& on_format,
                  const std::function<void(std::span<const std::uint8_t>)>& on_row, const Drawing& drawing);

}  // namespace fewest
