#include "io/png_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <vector>

#include "io/png_guard.hpp"
#include "io/two_colours.hpp"

namespace fewest::cli {
namespace {

constexpr png_uint_32 longest_png_side = 65536;

// The pixels that one pass over a picture holds: every `step`th from `first`, each way.
struct Pass {
    int first_row, row_step, first_column, column_step;
};
constexpr std::array<Pass, 7> interlace_passes{
    {{0, 8, 0, 8}, {0, 8, 4, 8}, {4, 8, 0, 4}, {0, 4, 2, 4}, {2, 4, 0, 2}, {0, 2, 1, 2}, {1, 2, 0, 1}}};

bool fill_from(const Source& input, std::span<char> wanted) {
    while (!wanted.empty()) {
        const std::size_t got = input(wanted);
        if (got == 0) return false;
        wanted = wanted.subspan(got);
    }
    return true;
}

bool another_png_starts(const Source& input) {
    std::string start(png_start.size(), '\0');
    return fill_from(input, start) && start == png_start;
}

class PngDecoder {
public:
    /// The first four bytes have been read already if `is_sequel`.
    PngDecoder(const Source& input, bool is_sequel)
        : input_(&input),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, &guard_, PngGuard::on_error, PngGuard::on_warning)),
          info_(png_create_info_struct(png_)) {
        if (is_sequel) png_set_sig_bytes(png_, png_start.size());
    }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    /// The PBM's header, then each row, then nothing. The header goes alone, so a size is refused before decoding.
    std::string next_part() {
        if (rows_ == 0) return read_header();
        if (next_row_ == rows_) return {};
        if (next_row_ == 0) bits_ = read_pixels();
        return std::move(bits_[next_row_++]);
    }

private:
    template <class Calls>
    void call(const Calls& calls) {
        if (!guard_.call(png_, calls)) throw damaged(guard_.message());
    }

    [[nodiscard]] InputError damaged(std::string_view how) const {
        return {row_being_read_ + 1, 1, fmt::format("found a damaged PNG ({}), expected a whole picture", how)};
    }

    static void supply(png_structp png, png_bytep bytes, std::size_t size) {
        PngGuard::called_back(png, [&] {
            const auto& decoder = *static_cast<PngDecoder*>(png_get_io_ptr(png));
            if (!fill_from(*decoder.input_, {reinterpret_cast<char*>(bytes), size}))
                throw decoder.damaged("it ends too soon");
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

    // Which colour is black is known only after the last pixel.
    std::vector<std::string> read_pixels() {
        call([&] {
            png_set_expand(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
            png_read_update_info(png_, info_);
        });
        pixels_.resize(png_get_rowbytes(png_, info_));
        TwoColours colours({rows_, columns_});
        if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
            read_pass({0, 1, 0, 1}, colours);
        } else {
            for (const Pass& pass : interlace_passes) read_pass(pass, colours);
        }
        call([&] { png_read_end(png_, nullptr); });
        return std::move(colours).finish();
    }

    void read_pass(const Pass& pass, TwoColours& colours) {
        const int bytes = png_get_bit_depth(png_, info_) / 8;
        for (int row = pass.first_row; row < rows_ && pass.first_column < columns_; row += pass.row_step) {
            row_being_read_ = row;
            call([&] { png_read_row(png_, pixels_.data(), nullptr); });
            const png_byte* pixel = pixels_.data();
            for (int column = pass.first_column; column < columns_; column += pass.column_step, pixel += 4 * bytes) {
                const auto channel = [&](int index) -> unsigned {
                    return pixel[index * bytes] * 256 + pixel[(index + 1) * bytes - 1];
                };
                const auto on_white = [&](int index) {
                    return static_cast<int>(0xFFFF - (0xFFFF - channel(index)) * channel(3) / 0xFFFF);
                };
                colours.add({on_white(0), on_white(1), on_white(2)}, row, column);
            }
        }
    }

    const Source* input_;
    PngGuard guard_;
    png_structp png_;
    png_infop info_;
    int rows_ = 0;
    int columns_ = 0;
    int next_row_ = 0;
    int row_being_read_ = 0;
    std::vector<png_byte> pixels_;
    std::vector<std::string> bits_;
};

}  // namespace

Source png_as_pbm(Source pngs) {
    const auto input = std::make_shared<Source>(std::move(pngs));
    return [input, decoder = std::make_shared<PngDecoder>(*input, false),
            part = std::string()](std::span<char> buffer) mutable {
        if (part.empty() && decoder) part = decoder->next_part();
        if (part.empty() && decoder) {
            decoder = another_png_starts(*input) ? std::make_shared<PngDecoder>(*input, true) : nullptr;
            if (decoder) part = decoder->next_part();
        }
        const std::size_t size = part.copy(buffer.data(), buffer.size());
        part.erase(0, size);
        return size;
    };
}

}  // namespace fewest::cli
