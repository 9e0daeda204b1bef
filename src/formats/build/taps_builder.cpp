#include "formats/build/taps_builder.hpp"

#include <utility>

#include "formats/build/rules.hpp"
#include "taps/board_access.hpp"

namespace fewest::formats {

TapsBuilder::TapsBuilder(const Options& options) : TapsBuilder(options, DeclaredTiles(options)) {}

TapsBuilder::TapsBuilder(const Options& options, const DeclaredTiles& declared)
    : BoardBuilder(Puzzle::taps, declared.lit + declared.holes, options.size),
      rules_(rules_of(options.stated)),
      stated_(options.stated),
      tiles_(declared) {
    if (rules_.colours < 2 || rules_.colours > taps::most_colours) {
        throw std::invalid_argument(fmt::format("found {} colours, expected from 2 to 10", rules_.colours));
    }
    if (rules_.colours == 2) {
        use(tiles_);
    } else if (declared.lit.empty()) {
        use(digits_.emplace(rules_.colours, declared.holes));
    } else {
        throw std::invalid_argument("found --lit with more than two colours, expected digits for the tiles");
    }
}

bool TapsBuilder::suits_shortcut() const {
    return !digits_ && !wanted_size() && !adds_to_board(stated_) && !notes_questions_ &&
           meaning('X') == Meaning::filled && meaning('.') == Meaning::empty && !splitter().declared('x');
}

void TapsBuilder::clear() {
    own_pattern_.reset();
    questions_.clear();
    bits_.clear();
}

// Buttons want so many tiles, which the rows so far may fall short of.
bool TapsBuilder::allows(std::int64_t rows, std::int64_t columns) const noexcept {
    if (taps::size_fits(rows, columns, rules_, has_gaps())) return true;
    const taps::Rules any_buttons{.pattern = taps::Pattern::of_buttons({})};
    return rules_.pattern.buttons() != nullptr && taps::size_fits(rows, columns, any_buttons, true);
}

std::string TapsBuilder::size_refusal(std::int64_t rows, std::int64_t columns) const {
    return taps::size_message(rows, columns, rules_, has_gaps());
}

void TapsBuilder::start_bits(const Header& header, const char* form, std::optional<taps::Pattern> pattern) {
    if (digits_) {
        fail(header.position, "found {}, which has two colours, expected digits for {}", form, rules_.colours);
    }
    start(header);
    own_pattern_ = std::move(pattern);
}

std::span<std::uint64_t> TapsBuilder::add_white_row() {
    const std::span<std::uint64_t> row = bits_.white_row(place(taps::longest_side));
    count_row();
    return row;
}

void TapsBuilder::put(std::span<const Cell> cells, const std::uint8_t* values) {
    for (int column = 0; notes_questions_ && column < std::ssize(cells); ++column) {
        if (cells[column].symbol == '?') questions_.push_back({static_cast<int>(rows()), column});
    }
    digits_ ? bytes_.put(place(taps::longest_side), values) : bits_.put(place(taps::longest_side), values);
}

bool TapsBuilder::put_plain(std::string_view text, std::size_t step) {
    if (notes_questions_ && text.find('?') != std::string_view::npos) return false;
    if (digits_) return bytes_.put_plain(place(taps::longest_side), text, step, digits_->byte_values());
    // No row holds a line feed, so it stands for a symbol that is not known yet or is not ASCII.
    const auto byte_of = [](char32_t symbol) { return symbol < 0x80 ? static_cast<char>(symbol) : '\n'; };
    const TilePalette& palette = tiles_.palette();
    return bits_.put_plain(place(taps::longest_side), text, step, byte_of(palette.lit()), byte_of(palette.white()));
}

// With --lit O, an 'o' is a black tile beside '.', and the white tile beside 'O' alone.
void TapsBuilder::settle_other_case() {
    if (has_empty()) {
        other_case_means_ = taps::Tile::black;
    } else if (tiles_.palette().lit() != TilePalette::none && !other_case_means_) {
        other_case_means_ = taps::Tile::white;
    } else if (!other_case_means_) {
        fail(position(), "found a symbol of --lit only in the other letter case, expected it as it was named");
    }
    if (other_case_means_ == taps::Tile::black) bits_.blacken_other_case();
}

void TapsBuilder::paint_digits(taps::Board& board) const {
    const std::uint8_t* value = bytes_.cells.data();
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column, ++value) {
            *value == hole_value ? board.set(row, column, taps::Tile::hole) : board.set_colour(row, column, *value);
        }
    }
}

taps::Board TapsBuilder::blank(Size size) const {
    taps::Board board(size.rows, size.columns, rules_);
    add_to_board(stated_, true, board);
    return board;
}

void TapsBuilder::move_to(taps::Board& board) {
    require_wanted_size();
    if (bits_.has_other_case()) settle_other_case();
    taps::Rules rules = rules_;
    if (own_pattern_) rules.pattern = *own_pattern_;
    if (!taps::size_fits(rows(), columns(), rules, has_gaps())) {
        const bool may_count_from_one =
            rules.pattern.buttons() != nullptr && !rules.pattern.by_tile() && !stated_.first;
        fail(position(), "{}{}", taps::size_message(rows(), columns(), rules, has_gaps()),
             may_count_from_one ? "; --first 1 counts tiles from 1" : "");
    }
    const auto height = static_cast<int>(rows());
    const auto width = static_cast<int>(columns());
    taps::BoardAccess::assign(board, bits_.take_black(height, width), bits_.take_holes(height, width), rules);
    blame(position(), [&] {
        if (digits_) paint_digits(board);
        add_to_board(stated_, wanted_size().has_value(), board);
    });
}

}  // namespace fewest::formats
