#include "picture.hpp"

#include <algorithm>

#include "io/output.hpp"
#include "io/png_output.hpp"
#include "io/text.hpp"
#include "io/whole_file.hpp"

namespace fewest::cli {
namespace {

// A PBM keeps the leftmost pixel in the high bit of a byte, and a grid in the low bit.
std::uint64_t with_each_byte_reversed(std::uint64_t word) {
    word = (word & 0x0F0F0F0F0F0F0F0FU) << 4U | ((word >> 4U) & 0x0F0F0F0F0F0F0F0FU);
    word = (word & 0x3333333333333333U) << 2U | ((word >> 2U) & 0x3333333333333333U);
    return (word & 0x5555555555555555U) << 1U | ((word >> 1U) & 0x5555555555555555U);
}

void write_pbm(const Sink& sink, const Grid& grid) {
    sink(fmt::format("P4\n{} {}\n", grid.columns(), grid.rows()));
    std::string bytes(grid.row_bits(0).size_bytes(), '\0');
    for (int row = 0; row < grid.rows(); ++row) {
        auto byte = bytes.begin();
        for (const std::uint64_t word : grid.row_bits(row)) {
            const std::uint64_t reversed = with_each_byte_reversed(word);
            for (unsigned bit = 0; bit < 64; bit += 8) *byte++ = static_cast<char>(reversed >> bit);
        }
        sink(std::string_view(bytes).substr(0, (grid.columns() + 7) / 8));
    }
}

}  // namespace

Pictures::Pictures(const std::string& path, const Settings& settings)
    : stem_(path.substr(0, path.size() - std::min<std::size_t>(path.size(), 4))),
      ending_(path.substr(stem_.size())),
      format_(lower_case(ending_)) {
    const bool taps = settings.of_taps;
    if (format_ != ".svg" && format_ != ".png" && !(taps && format_ == ".pbm")) {
        throw bad_usage(fmt::format("--picture: found {}, expected a name that ends in {}", in_quotes(path),
                                    taps ? ".svg, .png or .pbm" : ".svg or .png"));
    }
    if (format_ == ".pbm" && settings.hide_solution) {
        throw bad_usage("found --hide-solution with .pbm, which holds only the solution; expected .svg or .png");
    }
}

std::string Pictures::path_of(std::int64_t number) const {
    const std::size_t percent = stem_.rfind('%');
    const std::string_view rest = percent == std::string::npos ? "" : std::string_view(stem_).substr(percent + 1);
    const bool padded = rest.size() >= 3 && rest[0] == '0' && rest[1] >= '1' && rest[1] <= '9' && rest[2] == 'd';
    if (padded || rest.starts_with('d')) {
        return fmt::format("{}{:0{}}{}{}", stem_.substr(0, percent), number, padded ? rest[1] - '0' : 1,
                           rest.substr(padded ? 3 : 1), ending_);
    }
    return number == 1 ? stem_ + ending_ : fmt::format("{}-{}{}", stem_, number, ending_);
}

void Pictures::require_fit(std::int64_t number, const Drawing& drawing) const {
    try {
        require_picture(drawing);
    } catch (const std::invalid_argument& refusal) {
        throw bad_usage(fmt::format("--picture: {}; --show lists its vertices", refusal.what()));
    }
    const Size board = std::visit([](const auto* any) { return Size{any->rows(), any->columns()}; }, drawing.board);
    if (format_ != ".svg" || std::int64_t{board.rows} * board.columns <= most_svg_squares) return;
    throw bad_usage(
        fmt::format("--picture: found {}x{} as board {}, expected at most 250,000 squares in an SVG; use .png",
                    board.rows, board.columns, number));
}

void Pictures::write(std::int64_t number, const Drawing& drawing) const {
    const std::string path = path_of(number);
    if (format_ == ".pbm" && (drawing.result->solution.empty() || !drawing.result->digits.empty())) {
        note(fmt::format("fewest: board {} has {}, so {} was not written", number,
                         drawing.result->solution.empty() ? "no solution" : "more than two colours", printable(path)));
        return;
    }
    standard_output().flush();
    write_whole_file(path, [&](const Sink& sink) {
        if (format_ == ".svg") write_svg(sink, drawing);
        if (format_ == ".png") write_png(sink, drawing);
        if (format_ == ".pbm") write_pbm(sink, drawing.result->solution);
    });
}

}  // namespace fewest::cli
