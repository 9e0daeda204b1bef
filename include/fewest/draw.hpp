// A board and its solution as text, as SVG, or as pixels.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <fewest/input.hpp>
#include <fewest/level.hpp>
#include <fewest/removals_board.hpp>
#include <fewest/result.hpp>
#include <fewest/taps_board.hpp>

namespace fewest {

/// The functions below throw std::invalid_argument for a result or marginals of another size than the board's.
/// A graph is written as lists of vertices, and drawn as dots where its positions lie.
struct Drawing {
    std::variant<const taps::Board*, const removals::Board*> board;
    /// Its solution or witness is marked. Null draws the puzzle alone.
    const Result* result = nullptr;
    /// For an SVG's `<title>`.
    std::string title{};
    /// As in `Optima`. In a picture, they colour the moves in place of a solution's marks.
    std::span<const double> marginals{};
    /// For taps: whether the board's one row is the vertices of a graph.
    bool is_graph = false;
    /// The names of a graph's vertices. Without them, they are counted from `first_vertex`.
    std::span<const std::string> labels{};
    int first_vertex = 0;
};

/// With the level's name and labels, which must outlive it.
template <class Board>
[[nodiscard]] Drawing drawing_of(const Level<Board>& level, const Result* result = nullptr,
                                 std::span<const double> marginals = {}) {
    return {&level.board, result, level.name, marginals, level.is_graph, level.labels, level.first_vertex};
}

/// Throws std::invalid_argument for a graph without positions, as `write_svg` and `write_pixels` do.
void require_picture(const Drawing& drawing);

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
