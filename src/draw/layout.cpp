#include "draw/layout.hpp"

#include <algorithm>

namespace fewest::draw {
namespace {

// The smallest of 1, 5, 10, 50... squares that keeps labels apart.
int label_step(int square, int pixels_needed) {
    int step = 1;
    for (bool five = true; step * square < pixels_needed; five = !five) step *= five ? 5 : 2;
    return step;
}

// A weight goes in the bottom left corner of its square, and a share on its tile's disc or right of its piece's foot.
void add_numbers(const Scene& scene, Layout& layout) {
    constexpr int smallest_square = 40;
    if ((!scene.has_weights() && !scene.has_shares()) || layout.square < smallest_square) return;
    const int size = layout.square / 5;
    const int inset = layout.hex ? size * 5 / 4 : scene.is_chess() ? size / 5 : size / 2;
    const auto half_width = [size](const std::string& text) { return static_cast<int>(text.size()) * size * 28 / 100; };
    for (int row = 0; row < scene.rows(); ++row) {
        for (int column = 0; column < scene.columns(); ++column) {
            const int x = layout.x_of(row, column);
            const int foot = layout.y_of(row) + layout.square - inset - size * 2 / 5;
            if (const std::string weight = scene.weight_text(row, column); !weight.empty()) {
                layout.labels.push_back(
                    {weight, x + inset + half_width(weight), foot, size, weight_colour(scene.look(row, column))});
            }
            if (const std::string share = scene.percentage(row, column); !share.empty()) {
                layout.labels.push_back(
                    {share, x + (scene.is_chess() ? layout.square - inset - half_width(share) : layout.square / 2),
                     scene.is_chess() ? foot : layout.y_of(row) + layout.square / 2, size, ink_on(paper_colour)});
            }
        }
    }
}

}  // namespace

Layout::Layout(const Scene& scene)
    : square(std::clamp(2400 / std::max(scene.rows(), scene.columns()), 1, 64)),
      flat(square < 12),
      hex(scene.is_hex() && !flat),
      width(x_of(scene.rows() - 1, scene.columns() - 1) + square),
      height(y_of(scene.rows() - 1) + square) {
    if (flat) return;
    const int font_size = std::max(18, std::max(width, height) / 90);
    const auto width_of = [&](int number) {
        return static_cast<int>(std::to_string(number).size()) * font_size * 6 / 10;
    };
    const int edge = font_size * 2 / 3;
    const int band = font_size * 5 / 3;
    left = width_of(scene.rows()) + font_size;
    top = scene.has_letters() ? edge : band;

    const int row_step = label_step(square, font_size * 5 / 4);
    for (int row = 0; row < scene.board_rows(); ++row) {
        const int number = scene.row_number(row);
        if (number % row_step != 0 && number != 1) continue;
        labels.push_back({std::to_string(number), x_of(row, 0) - (font_size + width_of(number)) / 2,
                          y_of(row) + square / 2, font_size});
    }
    const int column_step = label_step(square, font_size / 2 + width_of(scene.has_letters() ? 1 : scene.columns()));
    for (int column = 0; column < scene.columns(); ++column) {
        if ((column + 1) % column_step != 0 && column != 0) continue;
        labels.push_back({scene.column_name(column), x_of(0, column) + square / 2,
                          (scene.has_letters() ? top + height : 0) + band / 2, font_size});
    }
    add_numbers(scene, *this);
    width += left + font_size;
    height += edge + band;
}

}  // namespace fewest::draw
