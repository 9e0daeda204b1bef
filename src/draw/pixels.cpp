// A drawn board is small enough to paint whole; a flat one can be huge, and streams out row by row.
#include <algorithm>
#include <map>

#include "draw/canvas.hpp"

namespace fewest::draw {
namespace {

using OnRow = std::function<void(std::span<const std::uint8_t>)>;

void paint_flat(const OnRow& on_row, const Scene& scene, const Layout& layout) {
    std::vector<std::uint8_t> pixels(layout.width);
    for (int row = 0; row < scene.rows(); ++row) {
        for (int column = 0; column < scene.columns(); ++column) {
            std::fill_n(&pixels[column * layout.square], layout.square,
                        flat_colour_index(scene, scene.look(row, column)));
        }
        for (int copy = 0; copy < layout.square; ++copy) on_row(pixels);
    }
}

void paint_drawn(const OnRow& on_row, const Scene& scene, const Layout& layout) {
    Canvas picture(layout.width, layout.height, paper_colour);
    const Canvas ground(layout.square, layout.square, ground_colour(scene));
    std::map<int, Canvas> squares;
    for (int row = 0; row < scene.rows(); ++row) {
        for (int column = 0; column < scene.columns(); ++column) {
            const Look look = scene.look(row, column);
            const auto [square, is_new] = squares.try_emplace(look.kind(), ground);
            if (is_new) {
                for (const Shape& shape : shapes_of(scene, look)) square->second.paint(shape, 0, 0, layout.square);
            }
            picture.paste(square->second, layout.x_of(row, column), layout.y_of(row), layout.hex);
        }
    }
    for (const Label& label : layout.labels) picture.paint(label);
    for (int y = 0; y < layout.height; ++y) on_row(picture.row(y));
}

void paint_plot(const OnRow& on_row, const Plot& plot) {
    Canvas picture(plot.width, plot.height, paper_colour);
    for (const auto& [from, to] : plot.edges)
        picture.join(plot.dots[from], plot.dots[to], edge_colour, plot.line_width);
    for (const Dot& dot : plot.back_to_front()) picture.paint(dot, plot.radius, plot.line_width);
    for (const Label& label : plot.labels) picture.paint(label);
    for (int y = 0; y < plot.height; ++y) on_row(picture.row(y));
}

}  // namespace
}  // namespace fewest::draw

void fewest::write_pixels(const std::function<void(const PixelFormat&)>& on_format,
                          const std::function<void(std::span<const std::uint8_t>)>& on_row, const Drawing& drawing) {
    require_picture(drawing);
    if (draw::graph_of(drawing) != nullptr) {
        const draw::Plot plot(drawing);
        on_format({plot.width, plot.height});
        return draw::paint_plot(on_row, plot);
    }
    const draw::Scene scene(drawing, true);
    const draw::Layout layout(scene);
    on_format({layout.width, layout.height, layout.flat ? flat_colours(scene) : std::vector<draw::Colour>()});
    (layout.flat ? draw::paint_flat : draw::paint_drawn)(on_row, scene, layout);
}
