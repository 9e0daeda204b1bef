#include "draw/artwork.hpp"

#include <array>
#include <cmath>
#include <cstdlib>

#include "draw/glyphs.hpp"

namespace fewest::draw {
namespace {

constexpr const char* whole_square = "M0 0L100 0L100 100L0 100Z";
constexpr const char* hexagon = "M50 1L92.44 25.5L92.44 74.5L50 99L7.56 74.5L7.56 25.5Z";
constexpr const char* diamond = "M50 23L77 50L50 77L23 50Z";
constexpr Colour black_tile = 0x252B36;
constexpr Colour white_tile = 0xF1F3F6;
constexpr Colour tile_edge = 0xB9C0CA;
constexpr Colour tap_colour = 0xF59E0B;
constexpr Colour witness_colour = 0x3B8FF3;
constexpr Colour light_square = 0xF2E6CF;
constexpr Colour dark_square = 0xCFAE84;
constexpr Colour wall_colour = 0x59606B;
constexpr Colour removal_colour = 0xD11F2F;

// All are light enough for a dark digit, which tells them apart without colour vision.
constexpr std::array<Colour, 10> tile_colours = {white_tile, 0x7CC4F0, 0xF0A35E, 0x66C9A5, 0xE8A9CB,
                                                 0xF3E872,   0xB3A2F2, 0xEE8878, 0x4FB3BF, 0xB0B6BE};

std::string circle(double x, double y, double radius) {
    const double handle = radius * 0.5523;  // four cubic curves then stay within 0.03% of a circle
    const auto at = [x, y](double right, double down) { return decimal(x + right) + ' ' + decimal(y + down); };
    std::string path = 'M' + at(0, -radius);
    for (const double side : {1.0, -1.0}) {
        const double far = side * radius;
        const double near = side * handle;
        path += 'C' + at(near, -far) + ' ' + at(far, -near) + ' ' + at(far, 0);
        path += 'C' + at(far, near) + ' ' + at(near, far) + ' ' + at(0, far);
    }
    return path + 'Z';
}

/// A digit or letter centred on (x, y), `scale` times its full size.
Shape lettering(char character, double x, double y, double scale, Colour colour) {
    return {std::string(glyph_of(character)), std::nullopt, colour, 11, x - 28 * scale, y - 47 * scale, scale};
}

// With more colours, the digit of the colour has the middle, and the mark with its own digit a corner.
void add_mark(std::vector<Shape>& shapes, const Scene& scene, const Look& look) {
    const bool witness = scene.mark() == Mark::witness;
    Shape mark{witness ? diamond : circle(50, 50, 22), witness ? witness_colour : tap_colour, black_tile, 3};
    const bool in_corner = scene.colours() > 2 && look.symbol != Look::button;
    if (in_corner) {
        mark.left = 39;
        mark.top = -13;
        mark.scale = 0.74;
    }
    shapes.push_back(mark);
    if (scene.colours() == 2) return;
    shapes.push_back(
        lettering(static_cast<char>('0' + look.marks), in_corner ? 76 : 50, in_corner ? 24 : 50, 0.26, black_tile));
}

void shrink(Shape& shape, double scale, double left, double top) {
    shape.left = left + shape.left * scale;
    shape.top = top + shape.top * scale;
    shape.scale *= scale;
}

void add_padlock(std::vector<Shape>& shapes, Colour ink, double left, double top) {
    shapes.push_back({"M16 22C16 8 28 8 28 22", std::nullopt, ink, 3, left, top});
    shapes.push_back({"M12 21L32 21L32 35L12 35Z", ink, 0, 0, left, top});
}

Colour fill_of_tile(char symbol) {
    if (symbol >= '0' && symbol <= '9') return tile_colours.at(symbol - '0');
    return symbol == Look::black ? black_tile : white_tile;
}

// In the bottom right corner. Most tiles of most pictures must end white, so that goes without saying.
void add_goal(std::vector<Shape>& shapes, const Look& look, Colour ink) {
    if (look.goal == 0 || look.goal == Look::white || look.goal == '0') return;
    if (look.goal == Look::any_colour) return shapes.push_back(lettering(look.goal, 79, 77, 0.36, ink));
    shapes.push_back({"M68 68L89 68L89 89L68 89Z", fill_of_tile(look.goal), ink, 2.5});
    if (look.goal != Look::black) shapes.push_back(lettering(look.goal, 78.5, 78.5, 0.2, black_tile));
}

std::vector<Shape> tile_shapes(const Scene& scene, const Look& look) {
    if (look.symbol == Look::hole) return {};
    const bool digit = look.symbol >= '0' && look.symbol <= '9';
    const Colour fill = fill_of_tile(look.symbol);
    const char* rounded = "M15 4L85 4Q96 4 96 15L96 85Q96 96 85 96L15 96Q4 96 4 85L4 15Q4 4 15 4Z";
    const std::string outline = look.symbol == Look::button ? circle(50, 50, 32) : scene.is_hex() ? hexagon : rounded;
    std::vector<Shape> shapes{{outline, fill, fill == white_tile ? tile_edge : fill, 1.6}};
    if (look.shade > 0) shapes.push_back({circle(50, 50, 27), shade_colour(look.shade), tile_edge, 1.6});
    if (digit) {
        shapes.push_back(look.shade > 0 ? lettering(look.symbol, 82, 18, 0.24, black_tile)
                                        : lettering(look.symbol, 46, 54, 0.5, black_tile));
    }
    if (look.locked) add_padlock(shapes, ink_on(fill), 0, 0);
    add_goal(shapes, look, ink_on(fill));
    if (look.marks > 0) add_mark(shapes, scene, look);
    // A hexagon has less room in its corners.
    for (std::size_t inner = 1; inner < shapes.size() && scene.is_hex(); ++inner) shrink(shapes[inner], 0.72, 14, 14);
    return shapes;
}

void add_piece(std::vector<Shape>& shapes, const Look& look, Colour fill, Colour line) {
    const auto solid = [&](const std::string& path) { shapes.push_back({path, fill, line, 3}); };
    const auto stroke = [&](const std::string& path) { shapes.push_back({path, std::nullopt, line, 3}); };
    if (look.fairy) {
        solid(circle(50, 50, 34));
        return shapes.push_back(lettering(look.symbol, 50, 50, 0.55, line));
    }
    switch (look.symbol) {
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

std::vector<Shape> chess_shapes(const Scene& scene, const Look& look) {
    if (look.symbol == '#') {
        return {{whole_square, wall_colour},
                {"M1 25L99 25M1 50L99 50M1 75L99 75M50 1L50 25M25 25L25 50M75 25L75 50M50 50L50 75M25 75L25 99"
                 "M75 75L75 99",
                 std::nullopt, 0x8A919C, 2}};
    }
    std::vector<Shape> shapes;
    if (look.dark_square) shapes.push_back({whole_square, dark_square});
    if (look.symbol == '.') return shapes;
    // A pawn that attacks down the page is black, as in chess.
    const bool black = look.symbol == 'p';
    if (look.shade > 0) shapes.push_back({whole_square, shade_colour(look.shade)});
    if (look.symbol == Look::dot) {
        shapes.push_back({circle(50, 50, 28), dot_fill(scene, look), look.shade > 0 ? black_tile : dot_line(look), 4});
    } else if (look.marks == 0 || scene.mark() == Mark::witness) {
        add_piece(shapes, look, black ? 0x4A515E : paper_colour, black_tile);
        if (look.marks > 0) shapes.push_back({diamond, witness_colour, black_tile, 3});
    } else {
        shapes.push_back({whole_square, look.dark_square ? 0xEFB4AA : 0xF8CFC6});
        add_piece(shapes, look, black ? 0xA3868A : 0xFFF4F1, 0x8F6F73);
        shapes.push_back({"M22 24L78 80M78 24L22 80", std::nullopt, removal_colour, 5.5});
    }
    if (look.locked) add_padlock(shapes, black_tile, -9, -8);
    return shapes;
}

}  // namespace

std::string decimal(double number) {
    const long hundredths = std::labs(std::lround(number * 100));
    std::string text = std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return number < 0 ? '-' + text : text;
}

Colour ground_colour(const Scene& scene) { return scene.is_chess() ? light_square : paper_colour; }

std::vector<Shape> shapes_of(const Scene& scene, const Look& look) {
    if (!scene.is_chess()) return tile_shapes(scene, look);
    std::vector<Shape> shapes = chess_shapes(scene, look);
    if ((!scene.has_weights() && !scene.has_shares()) || look.symbol == '#') return shapes;
    // The piece makes room for its numbers.
    for (Shape& shape : shapes) {
        if (shape.path != whole_square) shrink(shape, 0.84, 8, 0);
    }
    return shapes;
}

Colour weight_colour(const Look& look) { return look.symbol == Look::black && !look.fairy ? white_tile : black_tile; }

// From white to red, ever darker, so that it reads without colour vision too.
Colour shade_colour(int shade) {
    constexpr Colour full = 0xE0452F;
    Colour colour = 0;
    for (const unsigned shift : {16U, 8U, 0U}) {
        colour |= (255 - (255 - ((full >> shift) & 255U)) * (shade - 1) / (Look::most_shade - 1)) << shift;
    }
    return colour;
}

Colour ink_on(Colour ground) { return ground == black_tile ? white_tile : black_tile; }

Colour dot_fill(const Scene& scene, const Look& look) {
    if (look.shade > 0) return shade_colour(look.shade);
    if (look.marks > 0) return scene.mark() == Mark::witness ? witness_colour : paper_colour;
    return scene.has_solution() ? black_tile : wall_colour;
}

Colour dot_line(const Look& look) { return look.locked ? tap_colour : look.marks > 0 ? 0xEE7D7D : black_tile; }

// White or empty, that marked, black or a piece, that marked, a gap, and then the shades or the colours from 1 to 9.
std::vector<Colour> flat_colours(const Scene& scene) {
    if (scene.has_shares()) {
        std::vector<Colour> colours(5, 0x8A919C);
        for (int shade = 1; shade <= Look::most_shade; ++shade) colours.push_back(shade_colour(shade));
        return colours;
    }
    const bool witness = scene.mark() == Mark::witness;
    if (scene.is_chess())
        return {light_square, light_square, black_tile, witness ? witness_colour : 0xEE7D7D, 0x8A919C};
    if (scene.colours() == 2) {
        return {white_tile, witness ? 0x9CC7FAU : 0xFBC55EU, black_tile, witness ? 0x1D5FB8U : 0xB45F06U, 0x8A919C};
    }
    std::vector<Colour> colours{white_tile, black_tile, black_tile, black_tile, 0x8A919C};
    colours.insert(colours.end(), tile_colours.begin() + 1, tile_colours.end());
    return colours;
}

std::uint8_t flat_colour_index(const Scene& scene, const Look& look) {
    if (scene.has_shares()) return 4 + look.shade;
    if (look.symbol == Look::hole || look.symbol == '#') return 4;
    if (look.symbol > '0' && look.symbol <= '9' && look.marks == 0)
        return static_cast<std::uint8_t>(4 + look.symbol - '0');
    const bool white =
        look.symbol == Look::white || look.symbol == '0' || (look.symbol == Look::button && !scene.is_chess());
    return (white ? 0 : 2) + (look.marks > 0 ? 1 : 0);
}

}  // namespace fewest::draw
