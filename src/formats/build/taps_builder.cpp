#include "formats/build/taps_builder.hpp"

#include <utility>

#include "formats/build/weights.hpp"
#include "taps/board_access.hpp"

namespace fewest::formats {
namespace {

taps::Rules rules_of(const taps::ReadOptions& options) {
    const taps::StatedRules& stated = options.stated;
    return {.pattern = stated.pattern.value_or(options.rules.pattern),
            .wrap = stated.wrap.value_or(options.rules.wrap),
            .goal = stated.goal.value_or(options.rules.goal),
            .colours = stated.colours.value_or(options.rules.colours)};
}

void set_goal_picture(taps::Board& board, const taps::Board& goal) {
    require_same_size("a goal", {goal.rows(), goal.columns()}, {board.rows(), board.columns()});
    const int colours = board.rules().colours;
    if (goal.rules().colours == 2 && colours == 2 && goal.holes().empty()) return board.set_goal(goal.black());
    std::vector<std::uint8_t> picture;
    for (int row = 0; row < goal.rows(); ++row) {
        for (int column = 0; column < goal.columns(); ++column) {
            const bool lacks_tile =
                goal.at(row, column) == taps::Tile::hole && board.at(row, column) != taps::Tile::hole;
            picture.push_back(static_cast<std::uint8_t>(goal.colour(row, column)));
            if (!lacks_tile && picture.back() < colours) continue;
            throw std::invalid_argument("found " +
                                        (lacks_tile ? "a hole" : "colour " + std::to_string(picture.back())) + " in " +
                                        square_name(row, column) + " of the goal, expected a tile as on the board");
        }
    }
    board.set_goal_colours(std::move(picture));
}

}  // namespace

TapsBuilder::TapsBuilder(const Options& options) : TapsBuilder(options, DeclaredTiles(options)) {}

TapsBuilder::TapsBuilder(const Options& options, const DeclaredTiles& declared)
    : BoardBuilder(Puzzle::taps, declared.lit + declared.holes, options.size),
      rules_(rules_of(options)),
      stated_(options.stated),
      tiles_(declared) {
    if (rules_.colours < 2 || rules_.colours > taps::most_colours) {
        throw std::invalid_argument("found " + std::to_string(rules_.colours) + " colours, expected from 2 to 10");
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
    return !digits_ && !wanted_size() && !stated_.picture && !stated_.locked && !stated_.weights &&
           meaning('X') == Meaning::filled && meaning('.') == Meaning::empty && !splitter().declared('x');
}

void TapsBuilder::clear() {
    own_pattern_.reset();
    bits_.clear();
}

// A matrix or buttons want so many tiles, which the rows so far may fall short of.
bool TapsBuilder::allows(std::int64_t rows, std::int64_t columns) const noexcept {
    if (taps::size_fits(rows, columns, rules_, has_gaps())) return true;
    if (rows < 1 || columns < 1) return false;
    if (const Grid* matrix = rules_.pattern.matrix()) return rows <= matrix->rows() / columns;
    return rules_.pattern.buttons() != nullptr && taps::size_fits(rows, columns, {}, true);
}

std::string TapsBuilder::size_refusal(std::int64_t rows, std::int64_t columns) const {
    return taps::size_message(rows, columns, rules_, has_gaps());
}

void TapsBuilder::start_bits(const Header& header, const char* form, std::optional<taps::Pattern> pattern) {
    if (digits_) {
        fail(header.position, std::string("found ") + form + ", which has two colours, expected digits for " +
                                  std::to_string(rules_.colours));
    }
    start(header);
    own_pattern_ = std::move(pattern);
}

std::span<std::uint64_t> TapsBuilder::add_white_row() {
    const std::span<std::uint64_t> row = bits_.white_row(place(taps::longest_side));
    count_row();
    return row;
}

void TapsBuilder::put(const std::uint8_t* values) {
    digits_ ? bytes_.put(place(taps::longest_side), values) : bits_.put(place(taps::longest_side), values);
}

bool TapsBuilder::put_plain(std::string_view text, std::size_t step) {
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

void TapsBuilder::add_stated(taps::Board& board) const {
    if (const std::optional<Grid>& locked = stated_.locked) {
        require_same_size("locked tiles", {locked->rows(), locked->columns()}, {board.rows(), board.columns()});
        board.set_locked(*locked);
    }
    if (stated_.picture) set_goal_picture(board, *stated_.picture);
    if (!stated_.weights) return;
    const bool buttons = board.rules().pattern.buttons() != nullptr;
    board.set_weights(whole_weights(*stated_.weights, {board.move_rows(), board.move_columns()},
                                    buttons || wanted_size(),
                                    [&board](int row, int column) { return board.can_tap(row, column); }));
}

taps::Board TapsBuilder::blank(Size size) const {
    taps::Board board(size.rows, size.columns, rules_);
    add_stated(board);
    return board;
}

void TapsBuilder::move_to(taps::Board& board) {
    require_wanted_size();
    if (bits_.has_other_case()) settle_other_case();
    taps::Rules rules = rules_;
    if (own_pattern_) rules.pattern = *own_pattern_;
    if (!taps::size_fits(rows(), columns(), rules, has_gaps())) {
        fail(position(), taps::size_message(rows(), columns(), rules, has_gaps()));
    }
    const auto height = static_cast<int>(rows());
    const auto width = static_cast<int>(columns());
    taps::BoardAccess::assign(board, bits_.take_black(height, width), bits_.take_holes(height, width), rules);
    blame(position(), [&] {
        if (digits_) paint_digits(board);
        add_stated(board);
    });
}

}  // namespace fewest::formats
