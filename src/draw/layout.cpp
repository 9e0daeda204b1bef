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

// Each goes in the bottom left corner of its square.
void add_weights(const Scene& scene, Layout& layout) {
    constexpr int smallest_square = 40;
    if (!scene.has_weights() || layout.square < smallest_square) return;
    for (int row = 0; row < scene.rows(); ++row) {
        for (int column = 0; column < scene.columns(); ++column) {
            if (scene.weight(row, column) == 0) continue;
            const std::string text = std::to_string(scene.weight(row, column));
            const int size = layout.square / 5;
            const int inset = scene.is_chess() ? size / 5 : size / 2;
            layout.labels.push_back(
                {text, layout.left + column * layout.square + inset + static_cast<int>(text.size()) * size * 28 / 100,
                 layout.top + (row + 1) * layout.square - inset - size * 2 / 5, size,
                 weight_colour(scene.look(row, column))});
        }
    }
}

}  // namespace

Layout::Layout(const Scene& scene)
    : square(std::clamp(2400 / std::max(scene.rows(), scene.columns()), 1, 64)),
      flat(square < 12),
      width(square * scene.columns()),
      height(square * scene.rows()) {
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
        labels.push_back({std::to_string(number), left - (font_size + width_of(number)) / 2,
                          top + row * square + square / 2, font_size});
    }
    const int column_step = label_step(square, font_size / 2 + width_of(scene.has_letters() ? 1 : scene.columns()));
    for (int column = 0; column < scene.columns(); ++column) {
        if ((column + 1) % column_step != 0 && column != 0) continue;
        labels.push_back({scene.column_name(column), left + column * square + square / 2,
                          (scene.has_letters() ? top + height : 0) + band / 2, font_size});
    }
    add_weights(scene, *this);
    width += left + font_size;
    height += edge + band;
}

}  // namespace fewest::draw
