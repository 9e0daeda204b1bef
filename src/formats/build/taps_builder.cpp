#include "formats/build/taps_builder.hpp"

#include <algorithm>
#include <utility>

#include "core/grid_access.hpp"
#include "formats/build/growth.hpp"
#include "formats/build/pack_rows.hpp"
#include "taps/board_access.hpp"

namespace fewest::formats {

TapsBuilder::TapsBuilder(const taps::ReadOptions& options) : TapsBuilder(options, DeclaredTiles(options)) {}

TapsBuilder::TapsBuilder(const taps::ReadOptions& options, DeclaredTiles declared)
    : BoardBuilder(Puzzle::taps, declared.lit + declared.holes),
      rules_(options.rules),
      declared_(std::move(declared)),
      palette_(declared_) {}

bool TapsBuilder::is_row(std::span<const Cell> cells) const {
    TilePalette palette(declared_);
    const auto reads = [&palette](const Cell& cell) { return palette.read(cell.symbol).has_value(); };
    return !cells.empty() && std::all_of(cells.begin(), cells.end(), reads);
}

void TapsBuilder::clear() {
    palette_ = TilePalette(declared_);
    own_pattern_.reset();
    black_.clear();
    holes_.clear();
    other_case_.clear();
}

bool TapsBuilder::allows(std::int64_t rows, std::int64_t columns) const noexcept {
    if (taps::size_fits(rows, columns, rules_, !holes_.empty())) return true;
    // A matrix wants its exact number of tiles, which the rows so far may fall short of.
    const std::int64_t tiles = taps::BoardAccess::shape(rules_.pattern).matrix.rows();
    return rows > 0 && columns > 0 && rows <= tiles / columns;
}

std::string TapsBuilder::size_refusal(std::int64_t rows, std::int64_t columns) const {
    return taps::size_message(rows, columns, rules_, !holes_.empty());
}

void TapsBuilder::start_with_pattern(const Header& header, const taps::Pattern& pattern) {
    start(header);
    own_pattern_ = pattern;
}

std::uint64_t* TapsBuilder::new_row(std::vector<std::uint64_t>& plane) {
    const std::size_t before = static_cast<std::size_t>(rows()) * stride();
    const auto most_rows = static_cast<std::uint64_t>(promised_rows() > 0 ? promised_rows() : taps::longest_side);
    grow(plane, before + stride(), most_rows * stride());
    return plane.data() + before;
}

std::span<std::uint64_t> TapsBuilder::add_white_row() {
    const std::span<std::uint64_t> row(new_row(black_), stride());
    count_row();
    return row;
}

std::optional<Refusal> TapsBuilder::append(std::span<const Cell> cells) {
    std::uint64_t* const black = new_row(black_);
    std::fill_n(black, stride(), 0);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const char32_t symbol = cells[column].symbol;
        const std::optional<taps::Tile> tile = palette_.read(symbol);
        if (!tile) return Refusal{column, palette_.refusal(cells[column])};
        const std::uint64_t bit = std::uint64_t{1} << (column % 64);
        if (*tile == taps::Tile::black) {
            std::uint64_t* const row = symbol == palette_.lit() ? black : new_row(other_case_);
            row[column / 64] |= bit;
        } else if (*tile == taps::Tile::hole) {
            const bool first_hole = holes_.empty();
            new_row(holes_)[column / 64] |= bit;
            const std::int64_t height = std::max(promised_rows(), rows() + 1);
            if (first_hole && !allows(height, columns())) return Refusal{column, size_refusal(height, columns())};
        }
    }
    return std::nullopt;
}

bool TapsBuilder::append_plain(std::string_view text, std::size_t step) {
    const auto width = static_cast<std::size_t>(columns());
    if (step > 1) {
        gathered_.resize(width + TextInput::padding);
        char* const gathered = gathered_.data();
        for (std::size_t column = 0; column < width; ++column) gathered[column] = text[2 * column];
        text = {gathered, width};
    }
    // No row holds a line feed, so it stands for a symbol that is not known yet or is not ASCII.
    const auto byte_of = [](char32_t symbol) { return symbol < 0x80 ? static_cast<char>(symbol) : '\n'; };
    return pack_rows({text, 1, width, 0}, byte_of(palette_.lit()), byte_of(palette_.white()), new_row(black_));
}

// With --lit O, an 'o' is a black tile beside '.', and the white tile beside 'O' alone.
void TapsBuilder::settle_other_case() {
    if (has_empty()) {
        other_case_means_ = taps::Tile::black;
    } else if (palette_.lit() != TilePalette::none && !other_case_means_) {
        other_case_means_ = taps::Tile::white;
    } else if (!other_case_means_) {
        fail(position(), "found a symbol of --lit only in the other letter case, expected it as it was named");
    }
    if (other_case_means_ == taps::Tile::white) return;
    for (std::size_t word = 0; word < other_case_.size(); ++word) black_[word] |= other_case_[word];
}

Grid TapsBuilder::take_grid(std::vector<std::uint64_t>& plane) {
    constexpr std::size_t most_words_copied = 1024;
    plane.resize(static_cast<std::size_t>(rows()) * stride());
    const auto height = static_cast<int>(rows());
    const auto width = static_cast<int>(columns());
    if (plane.size() > most_words_copied) return GridAccess::adopt(height, width, std::exchange(plane, {}));
    Grid grid(height, width);
    std::copy(plane.begin(), plane.end(), GridAccess::words(grid).begin());
    return grid;
}

void TapsBuilder::move_to(taps::Board& board) {
    if (!other_case_.empty()) settle_other_case();
    taps::Rules rules = rules_;
    if (own_pattern_) rules.pattern = *own_pattern_;
    const bool has_holes = !holes_.empty();
    if (!taps::size_fits(rows(), columns(), rules, has_holes)) {
        fail(position(), taps::size_message(rows(), columns(), rules, has_holes));
    }
    taps::BoardAccess::assign(board, take_grid(black_), has_holes ? take_grid(holes_) : Grid(), rules);
}

}  // namespace fewest::formats
