#include "draw/artwork.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fewest::cli {
namespace {

constexpr Colour black_tile = 0x252B36;
constexpr Colour white_tile = 0xF1F3F6;
constexpr Colour tile_edge = 0xB9C0CA;
constexpr Colour tap_colour = 0xF59E0B;
constexpr Colour witness_colour = 0x3B8FF3;
constexpr Colour light_square = 0xF2E6CF;
constexpr Colour dark_square = 0xCFAE84;
constexpr Colour wall_colour = 0x59606B;
constexpr Colour removal_colour = 0xD11F2F;

std::string circle(double x, double y, double radius) {
    const double handle = radius * 0.5523;  // four cubic curves then stay within 0.03% of a circle
    return fmt::format(
        "M{0:g} {2:g}C{6:g} {2:g} {5:g} {9:g} {5:g} {1:g}C{5:g} {8:g} {6:g} {3:g} {0:g} {3:g}"
        "C{7:g} {3:g} {4:g} {8:g} {4:g} {1:g}C{4:g} {9:g} {7:g} {2:g} {0:g} {2:g}Z",
        x, y, y - radius, y + radius, x - radius, x + radius, x + handle, x - handle, y + handle, y - handle);
}

std::vector<Shape> tile_shapes(Mark mark, const Look& look) {
    if (look.symbol == Scene::hole) return {};
    const bool black = look.symbol == Scene::black;
    std::vector<Shape> shapes{{"M15 4L85 4Q96 4 96 15L96 85Q96 96 85 96L15 96Q4 96 4 85L4 15Q4 4 15 4Z",
                               black ? black_tile : white_tile, black ? black_tile : tile_edge, 1.6}};
    if (!look.marked) return shapes;
    if (mark == Mark::tap) shapes.push_back({circle(50, 50, 22), tap_colour, black_tile, 3});
    if (mark == Mark::witness) shapes.push_back({"M50 23L77 50L50 77L23 50Z", witness_colour, black_tile, 3});
    return shapes;
}

void add_piece(std::vector<Shape>& shapes, char symbol, Colour fill, Colour line) {
    const auto solid = [&](const std::string& path) { shapes.push_back({path, fill, line, 3}); };
    const auto stroke = [&](const std::string& path) { shapes.push_back({path, std::nullopt, line, 3}); };
    switch (symbol) {
        case 'K':
            stroke("M50 9L50 28M42 16L58 16");
            solid("M50 26C62 26 60 42 50 58C40 42 38 26 50 26Z");
            solid("M31 76C30 64 16 60 16 47C16 31 42 28 50 54C58 28 84 31 84 47C84 60 70 64 69 76Z");
            stroke("M50 54L50 67M30 68Q50 65 70 68");
            break;
        case 'Q':
            solid("M30 76L15 31L32 52L32 21L43 49L50 17L57 49L68 21L68 52L85 31L70 76Z");
            for (const auto& [x, y] : {std::pair{15, 29}, {32, 19}, {50, 15}, {68, 19}, {85, 29}}) {
                solid(circle(x, y, 4.5));
            }
            stroke("M28 67Q50 62 72 67");
            break;
        case 'R':
            solid("M32 76L36 38L64 38L68 76Z");
            solid("M27 17L37 17L37 25L45 25L45 17L55 17L55 25L63 25L63 17L73 17L73 33L65 41L35 41L27 33Z");
            break;
        case 'B':
            solid("M34 76L40 60L60 60L66 76Z");
            solid("M50 20C70 34 74 50 61 63L39 63C26 50 30 34 50 20Z");
            solid(circle(50, 15, 5));
            stroke("M59 31L49 46");
            break;
        case 'N':
            solid(
                "M32 76C32 62 46 57 48 45Q42 50 35 52L27 60Q21 62 17 55Q15 51 18 47L31 27L32 14L41 21L47 12L52 21"
                "C72 25 77 50 73 76Z");
            shapes.push_back({circle(36, 34, 2.6), line});
            stroke("M56 31Q67 42 65 62");
            break;
        default:
            solid("M33 76Q44 64 44 50L56 50Q56 64 67 76Z");
            solid(circle(50, 33, 12));
            solid("M40 44L60 44Q66 48 60 52L40 52Q34 48 40 44Z");
    }
    solid("M30 76L70 76Q77 76 77 83L77 87L23 87L23 83Q23 76 30 76Z");
}

std::vector<Shape> chess_shapes(const Look& look) {
    const std::string whole = "M0 0L100 0L100 100L0 100Z";
    if (look.symbol == '#') {
        return {{whole, wall_colour},
                {"M1 25L99 25M1 50L99 50M1 75L99 75M50 1L50 25M25 25L25 50M75 25L75 50M50 50L50 75M25 75L25 99"
                 "M75 75L75 99",
                 std::nullopt, 0x8A919C, 2}};
    }
    std::vector<Shape> shapes;
    if (look.dark_square) shapes.push_back({whole, dark_square});
    if (look.symbol == '.') return shapes;
    // A pawn that attacks down the page is black, as in chess.
    const bool black = look.symbol == 'p';
    if (!look.marked) {
        add_piece(shapes, look.symbol, black ? 0x4A515E : paper_colour, black_tile);
        return shapes;
    }
    shapes.push_back({whole, look.dark_square ? 0xEFB4AA : 0xF8CFC6});
    add_piece(shapes, look.symbol, black ? 0xA3868A : 0xFFF4F1, 0x8F6F73);
    shapes.push_back({"M22 24L78 80M78 24L22 80", std::nullopt, removal_colour, 5.5});
    return shapes;
}

// The smallest of 1, 5, 10, 50... squares that keeps labels apart.
int label_step(int square, int pixels_needed) {
    int step = 1;
    for (bool five = true; step * square < pixels_needed; five = !five) step *= five ? 5 : 2;
    return step;
}

}  // namespace

Colour ground_colour(const Scene& scene) { return scene.is_chess() ? light_square : paper_colour; }

std::vector<Shape> shapes_of(const Scene& scene, const Look& look) {
    return scene.is_chess() ? chess_shapes(look) : tile_shapes(scene.mark, look);
}

FlatColours flat_colours(const Scene& scene) {
    if (scene.is_chess()) return {light_square, light_square, black_tile, 0xEE7D7D, 0x8A919C};
    if (scene.mark == Mark::witness) return {white_tile, 0x9CC7FA, black_tile, 0x1D5FB8, 0x8A919C};
    return {white_tile, 0xFBC55E, black_tile, 0xB45F06, 0x8A919C};
}

std::uint8_t flat_colour_index(const Look& look) {
    if (look.symbol == Scene::hole || look.symbol == '#') return 4;
    return (look.symbol == Scene::white ? 0 : 2) + (look.marked ? 1 : 0);
}

Layout::Layout(const Scene& scene)
    : square(std::clamp(2400 / std::max(scene.rows(), scene.columns()), 1, 64)),
      flat(square < 12),
      width(square * scene.columns()),
      height(square * scene.rows()) {
    if (flat) return;
    font_size = std::max(18, std::max(width, height) / 90);
    const auto width_of = [&](int number) {
        return static_cast<int>(std::to_string(number).size()) * font_size * 6 / 10;
    };
    const int edge = font_size * 2 / 3;
    const int band = font_size * 5 / 3;
    left = width_of(scene.rows()) + font_size;
    top = scene.has_letters() ? edge : band;

    const int row_step = label_step(square, font_size * 5 / 4);
    for (int row = 0; row < scene.rows(); ++row) {
        const int number = scene.row_number(row);
        if (number % row_step != 0 && number != 1) continue;
        labels.push_back(
            {std::to_string(number), left - (font_size + width_of(number)) / 2, top + row * square + square / 2});
    }
    const int column_step = label_step(square, font_size / 2 + width_of(scene.has_letters() ? 1 : scene.columns()));
    for (int column = 0; column < scene.columns(); ++column) {
        if ((column + 1) % column_step != 0 && column != 0) continue;
        labels.push_back({scene.column_name(column), left + column * square + square / 2,
                          (scene.has_letters() ? top + height : 0) + band / 2});
    }
    width += left + font_size;
    height += edge + band;
}

}  // namespace fewest::cli
