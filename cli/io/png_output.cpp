#include "io/png_output.hpp"

#include <new>
#include <stdexcept>
#include <vector>

#include "io/png_guard.hpp"

namespace fewest::cli {
namespace {

class PngEncoder {
public:
    explicit PngEncoder(const Sink& sink)
        : sink_(&sink),
          png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &guard_, PngGuard::on_error, PngGuard::on_warning)),
          info_(png_create_info_struct(png_)) {}
    PngEncoder(const PngEncoder&) = delete;
    PngEncoder& operator=(const PngEncoder&) = delete;
    ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

    void start(const PixelFormat& format) {
        std::vector<png_color> palette;
        palette.reserve(format.palette.size());
        for (const std::uint32_t colour : format.palette) {
            palette.push_back({static_cast<png_byte>(colour >> 16U), static_cast<png_byte>(colour >> 8U),
                               static_cast<png_byte>(colour)});
        }
        if (info_ == nullptr) throw std::bad_alloc();
        call([&] {
            png_set_write_fn(png_, this, deliver, [](png_structp /*png*/) {});
            png_set_IHDR(png_, info_, format.width, format.height, palette.empty() ? 8 : 4,
                         palette.empty() ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            if (!palette.empty()) png_set_PLTE(png_, info_, palette.data(), static_cast<int>(palette.size()));
            // The largest boards are close to noise, which a slower search compresses little better.
            if (std::int64_t{format.width} * format.height > 6'000'000) png_set_compression_level(png_, 1);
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
        PngGuard::called_back(png, [&] {
            (*static_cast<PngEncoder*>(png_get_io_ptr(png))->sink_)({reinterpret_cast<char*>(bytes), size});
        });
    }

    const Sink* sink_;
    PngGuard guard_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

void write_png(const Sink& sink, const Drawing& drawing) {
    PngEncoder encoder(sink);
    write_pixels([&](const PixelFormat& format) { encoder.start(format); },
                 [&](std::span<const std::uint8_t> pixels) { encoder.write_row(pixels); }, drawing);
    encoder.finish();
}

}  // namespace fewest::cli
