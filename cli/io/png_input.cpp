#include "io/png_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>
#include <optional>
#include <vector>

#include "io/png_guard.hpp"

namespace fewest::cli {
namespace {

constexpr png_uint_32 longest_png_side = 65536;

// Tells dark from light, and refuses whatever would make that a guess.
class TwoColours {
public:
    bool is_dark(const png_byte* pixel, int row, int column) {
        const int alpha = pixel[3];
        const auto on_white = [&](int value) { return (value * alpha + 255 * (255 - alpha)) / 255; };
        const Colour colour{on_white(pixel[0]), on_white(pixel[1]), on_white(pixel[2])};
        const int lightness = (299 * colour[0] + 587 * colour[1] + 114 * colour[2]) / 1000;
        const bool dark = lightness < 128;
        std::optional<Colour>& first = first_seen_[dark ? 0 : 1];
        if (!first) first = colour;
        if (std::abs(lightness - 128) < margin || distance(colour, *first) > 2 * margin) {
            throw InputError(row + 1, column + 1,
                             fmt::format("found a pixel of colour #{:02x}{:02x}{:02x}, expected a PNG in one dark "
                                         "and one light colour, with one pixel for each tile",
                                         colour[0], colour[1], colour[2]));
        }
        return dark;
    }

private:
    using Colour = std::array<int, 3>;
    static constexpr int margin = 32;

    static int distance(const Colour& one, const Colour& other) {
        return std::max({std::abs(one[0] - other[0]), std::abs(one[1] - other[1]), std::abs(one[2] - other[2])});
    }

    std::array<std::optional<Colour>, 2> first_seen_;
};

// The pixels that one pass over a picture holds: every `step`th from `first`, each way.
struct Pass {
    int first_row, row_step, first_column, column_step;
};
constexpr std::array<Pass, 7> interlace_passes{
    {{0, 8, 0, 8}, {0, 8, 4, 8}, {4, 8, 0, 4}, {0, 4, 2, 4}, {2, 4, 0, 2}, {0, 2, 1, 2}, {1, 2, 0, 1}}};

class PngDecoder {
public:
    explicit PngDecoder(Input& input)
        : input_(&input),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, &guard_, PngGuard::on_error, PngGuard::on_warning)),
          info_(png_create_info_struct(png_)) {}
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    /// The PBM's header, then each row, then nothing. The header goes alone, so a size is refused before decoding.
    std::string next_part() {
        if (rows_ == 0) return read_header();
        if (next_row_ == rows_) return {};
        if (next_row_ == 0) prepare_rows();
        std::string bits = interlaced_.empty() ? blank_row() : std::move(interlaced_[next_row_]);
        if (interlaced_.empty()) read_row(bits, next_row_, 0, 1);
        // The last checksum must hold before the board is whole.
        if (++next_row_ == rows_) call([&] { png_read_end(png_, nullptr); });
        return bits;
    }

private:
    template <class Calls>
    void call(const Calls& calls) {
        if (!guard_.call(png_, calls)) throw damaged(guard_.message());
    }

    [[nodiscard]] InputError damaged(std::string_view how) const {
        return {std::min(next_row_ + 1, std::max(rows_, 1)), 1,
                fmt::format("found a damaged PNG ({}), expected a whole picture", how)};
    }

    static void supply(png_structp png, png_bytep bytes, std::size_t size) {
        PngGuard::called_back(png, [&] {
            const auto& decoder = *static_cast<PngDecoder*>(png_get_io_ptr(png));
            for (std::span<char> wanted(reinterpret_cast<char*>(bytes), size); !wanted.empty();) {
                const std::size_t got = decoder.input_->read(wanted);
                if (got == 0) throw decoder.damaged("it ends too soon");
                wanted = wanted.subspan(got);
            }
        });
    }

    std::string read_header() {
        if (info_ == nullptr) throw std::bad_alloc();
        call([&] {
            png_set_read_fn(png_, this, supply);
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // inflate no text or profile
            png_read_info(png_, info_);
        });
        const png_uint_32 height = png_get_image_height(png_, info_);
        const png_uint_32 width = png_get_image_width(png_, info_);
        if (std::max(height, width) > longest_png_side) {
            throw InputError(
                1, 1,
                fmt::format("found a PNG {} pixels wide and {} high, expected sides up to 65,536", width, height));
        }
        rows_ = static_cast<int>(height);
        columns_ = static_cast<int>(width);
        return fmt::format("P4\n{} {}\n", width, height);
    }

    void prepare_rows() {
        call([&] {
            png_set_expand(png_);
            png_set_strip_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
            png_read_update_info(png_, info_);
        });
        pixels_.resize(png_get_rowbytes(png_, info_));
        if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) return;

        // No row of an interlaced picture is whole before the last passes. Each takes memory when it first arrives.
        interlaced_.resize(rows_);
        for (const Pass& pass : interlace_passes) {
            for (int row = pass.first_row; row < rows_ && pass.first_column < columns_; row += pass.row_step) {
                if (interlaced_[row].empty()) interlaced_[row] = blank_row();
                read_row(interlaced_[row], row, pass.first_column, pass.column_step);
            }
        }
    }

    [[nodiscard]] std::string blank_row() const { return std::string((columns_ + 7) / 8, '\0'); }

    void read_row(std::string& bits, int row, int first_column, int column_step) {
        call([&] { png_read_row(png_, pixels_.data(), nullptr); });
        const png_byte* pixel = pixels_.data();
        for (int column = first_column; column < columns_; column += column_step, pixel += 4) {
            bits[column / 8] |= static_cast<char>((colours_.is_dark(pixel, row, column) ? 0x80 : 0) >> (column % 8));
        }
    }

    Input* input_;
    PngGuard guard_;
    png_structp png_;
    png_infop info_;
    int rows_ = 0;
    int columns_ = 0;
    int next_row_ = 0;
    std::vector<png_byte> pixels_;
    std::vector<std::string> interlaced_;
    TwoColours colours_;
};

}  // namespace

bool holds_png(Input& input) { return input.continues_with("\x89PNG"); }

Source png_as_pbm(Input& input) {
    return
        [&input, decoder = std::make_shared<PngDecoder>(input), part = std::string()](std::span<char> buffer) mutable {
            if (part.empty()) part = decoder->next_part();
            if (part.empty() && holds_png(input)) {
                decoder = std::make_shared<PngDecoder>(input);
                part = decoder->next_part();
            }
            const std::size_t size = part.copy(buffer.data(), buffer.size());
            part.erase(0, size);
            return size;
        };
}

}  // namespace fewest::cli
