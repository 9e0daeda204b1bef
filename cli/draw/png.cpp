// PNG: a drawn board is small enough to paint whole; a flat one can be huge, and streams out row by row.
#include <algorithm>
#include <map>
#include <new>
#include <stdexcept>
#include <vector>

#include "draw/artwork.hpp"
#include "draw/canvas.hpp"
#include "draw/picture.hpp"
#include "io/png_guard.hpp"

namespace fewest::cli {
namespace {

class PngEncoder {
public:
    explicit PngEncoder(Output& output)
        : output_(&output),
          png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &guard_, PngGuard::on_error, PngGuard::on_warning)),
          info_(png_create_info_struct(png_)) {}
    PngEncoder(const PngEncoder&) = delete;
    PngEncoder& operator=(const PngEncoder&) = delete;
    ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

    /// With a palette, a row holds an index for each pixel; without one, red, green and blue.
    void start(const Layout& layout, std::span<const png_color> palette) {
        if (info_ == nullptr) throw std::bad_alloc();
        call([&] {
            png_set_write_fn(png_, output_, deliver, [](png_structp /*png*/) {});
            png_set_IHDR(png_, info_, layout.width, layout.height, palette.empty() ? 8 : 4,
                         palette.empty() ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            if (!palette.empty()) png_set_PLTE(png_, info_, palette.data(), static_cast<int>(palette.size()));
            // At a pixel a square, boards are close to noise, which a slower search compresses little better.
            if (layout.square == 1) png_set_compression_level(png_, 1);
            png_write_info(png_, info_);
            png_set_packing(png_);
        });
    }

    void write_row(std::span<const std::uint8_t> pixels) {
        call([&] { png_write_row(png_, pixels.data()); });
    }

    void finish() {
        call([&] { png_write_end(png_, nullptr); });
    }

private:
    template <class Calls>
    void call(const Calls& calls) {
        if (!guard_.call(png_, calls)) throw std::runtime_error("cannot make the PNG: " + guard_.message());
    }

    static void deliver(png_structp png, png_bytep bytes, std::size_t size) {
        PngGuard::called_back(
            png, [&] { static_cast<Output*>(png_get_io_ptr(png))->write({reinterpret_cast<char*>(bytes), size}); });
    }

    Output* output_;
    PngGuard guard_;
    png_structp png_;
    png_infop info_;
};

void encode_flat(PngEncoder& encoder, const Scene& scene, const Layout& layout) {
    std::vector<png_color> palette;
    for (const Colour colour : flat_colours(scene)) {
        palette.push_back(
            {static_cast<png_byte>(colour >> 16U), static_cast<png_byte>(colour >> 8U), static_cast<png_byte>(colour)});
    }
    encoder.start(layout, palette);
    std::vector<std::uint8_t> pixels(layout.width);
    for (int row = 0; row < scene.rows(); ++row) {
        for (int column = 0; column < scene.columns(); ++column) {
            std::fill_n(&pixels[column * layout.square], layout.square, flat_colour_index({scene, row, column}));
        }
        for (int copy = 0; copy < layout.square; ++copy) encoder.write_row(pixels);
    }
}

void encode_drawn(PngEncoder& encoder, const Scene& scene, const Layout& layout) {
    Canvas picture(layout.width, layout.height, paper_colour);
    const Canvas ground(layout.square, layout.square, ground_colour(scene));
    std::map<int, Canvas> squares;
    for (int row = 0; row < scene.rows(); ++row) {
        for (int column = 0; column < scene.columns(); ++column) {
            const Look look(scene, row, column);
            const auto [square, is_new] = squares.try_emplace(look.kind(), ground);
            if (is_new) {
                for (const Shape& shape : shapes_of(scene, look)) square->second.paint(shape, 0, 0, layout.square);
            }
            picture.paste(square->second, layout.left + column * layout.square, layout.top + row * layout.square);
        }
    }
    for (const Label& label : layout.labels) picture.paint(label, layout.font_size);
    encoder.start(layout, {});
    for (int y = 0; y < layout.height; ++y) encoder.write_row(picture.row(y));
}

}  // namespace

void write_png(Output& output, const Scene& scene) {
    const Layout layout(scene);
    PngEncoder encoder(output);
    (layout.flat ? encode_flat : encode_drawn)(encoder, scene, layout);
    encoder.finish();
}

}  // namespace fewest::cli
