#include "formats/detect/board_splitter.hpp"

#include <algorithm>
#include <utility>

#include "formats/detect/titles.hpp"
#include "formats/forms/chess_board_reader.hpp"
#include "formats/forms/fen_reader.hpp"
#include "formats/forms/flip_reader.hpp"
#include "formats/forms/joined_reader.hpp"
#include "formats/forms/pbm_reader.hpp"
#include "formats/levels/pack_reader.hpp"
#include "formats/text/characters.hpp"
#include "formats/text/foreign_files.hpp"

namespace fewest::formats {
namespace {

// Enough of a line to recognise the forms whose lines have no limit.
constexpr std::size_t telling_start = 256;
constexpr std::size_t longest_title = 1000;

[[noreturn]] void fail_wrong_puzzle(Position position, const std::string& found, Puzzle puzzle) {
    fail(position, "found " + found +
                       (puzzle == Puzzle::taps ? ", expected a board of tiles; use `fewest removals` for chess"
                                               : ", expected a chess board; use `fewest taps` for tiles"));
}

void require_no_control_character(const Line& line, const CellSplitter& splitter) {
    for (std::string_view rest = splitter.trim(line.text); !rest.empty(); take_character(rest)) {
        const char32_t code = first_character(rest).code;
        if (is_control(code)) fail(line.position_of(rest), "found " + describe(code) + ", expected plain text");
    }
}

bool has_error_value(std::string_view text, const CellSplitter& splitter) {
    if (!splitter.has_mark(text, '/')) return false;
    Cells fields;
    splitter.split_fields(text, fields);
    return std::any_of(fields.begin(), fields.end(), [&fields](const Cell& field) {
        return field.text == "#DIV/0!" || (fields.size() > 1 && (field.text == "#N/A" || is_word(field.text, "N/A")));
    });
}

}  // namespace

BoardSplitter::BoardSplitter(TextInput& input, BoardBuilder& builder, TitleHandler on_title)
    : input_(input),
      builder_(builder),
      on_title_(std::move(on_title)),
      judge_(builder),
      grids_(input, builder, judge_),
      arrays_(input, builder) {}

BoardSplitter::Next BoardSplitter::next() {
    Step step = arrays_.read_board() ? Step::board : Step::skipped;
    if (step != Step::board && last_ == Last::array) last_ = Last::other;
    while (step == Step::skipped && !finished_ && !input_.at_end()) {
        step = read_unbounded_form();
        if (step == Step::not_this) step = read_line();
    }
    if (step == Step::levels) return Next::levels;
    const bool more = step == Step::board || finish();
    boards_ += more ? 1 : 0;
    if (promised_boards_ && (more ? boards_ > *promised_boards_ : boards_ < *promised_boards_)) {
        fail(more ? builder_.position() : Position{input_.line_number(), 1},
             (more ? "found board " + std::to_string(boards_) : "found " + counted(boards_, "board")) +
                 ", expected the " + std::to_string(*promised_boards_) + " that the first line gives");
    }
    return more ? Next::board : Next::end;
}

void BoardSplitter::note_headed_board(std::int64_t columns) noexcept {
    last_ = Last::headed;
    last_columns_ = columns;
    gap_ = titled_ = after_comment_ = false;
    grids_.forget_notes();
}

BoardSplitter::Step BoardSplitter::found(Last form) {
    note_headed_board(builder_.columns());
    last_ = form;
    return Step::board;
}

bool BoardSplitter::finish() {
    if (std::exchange(finished_, true)) return false;
    if (grids_.read_blank_board()) return true;
    if (last_ != Last::none) return false;
    if (!first_title_position_) fail({1, 1}, "found no board, expected at least one");
    const char* advice = builder_.puzzle() == Puzzle::taps
                             ? "rows such as X..X; name other symbols with --lit, or use `fewest removals` for chess"
                             : "rows such as K..Q, or FEN; use `fewest taps` for tiles";
    fail(*first_title_position_, "found only text such as " + first_title_ + ", expected a board: " + advice);
}

Position BoardSplitter::start_of_line() const { return line_.position_of(builder_.splitter().trim(line_.text)); }

BoardSplitter::Step BoardSplitter::read_unbounded_form() {
    const Position position{input_.line_number(), 1};
    const bool tiles = builder_.puzzle() == Puzzle::taps;
    if (at_netpbm(input_, tiles)) {
        if (!tiles) fail_wrong_puzzle(position, "a picture", builder_.puzzle());
        read_pbm(input_, static_cast<TapsBuilder&>(builder_));
        return found(Last::picture);
    }
    refuse_foreign_file(input_, input_.peek_line_start(telling_start));
    if (last_ != Last::picture && at_levels(input_, builder_.splitter())) {
        found(Last::other);
        return Step::levels;
    }
    const std::string_view start = input_.peek_line_start(telling_start);
    if (skip_text_after_picture(start) || skip_block_comment(start)) return Step::skipped;
    if (starts_flip_id(CellSplitter(U"").trim(start))) {
        if (!tiles) fail_wrong_puzzle(position, "a game ID of Flip", builder_.puzzle());
        read_flip_id(input_, static_cast<TapsBuilder&>(builder_));
        return found(Last::other);
    }
    const std::size_t offset = find_array(start, builder_.splitter());
    if (offset == std::string_view::npos) return Step::not_this;
    arrays_.open(offset);
    return arrays_.read_board() ? found(Last::array) : Step::skipped;
}

// PBM allows any text after the last pixel, but digits there are more likely rows that the size leaves out.
bool BoardSplitter::skip_text_after_picture(std::string_view start) {
    const std::size_t first = start.find_first_not_of(" \t\x1A");
    if (last_ != Last::picture || first == std::string_view::npos || start[first] == '#') return false;
    if (!is_ascii_letter(start[first]) || !is_wordy(start) || start.find(' ', first) == std::string_view::npos) {
        fail({input_.line_number(), 1},
             "found more after the picture's last row, expected the end or another picture; check its size");
    }
    input_.note(input_.line_number(), "skipped text after the picture's last row");
    input_.read_line();
    return true;
}

bool BoardSplitter::skip_block_comment(std::string_view start) {
    if (!builder_.splitter().trim(start).starts_with("/*") || builder_.splitter().declared('/')) return false;
    Scanner scanner(input_);
    scanner.skip_spaces();
    scanner.skip_comment();
    scanner.skip_spaces();
    scanner.take_if('\n');
    titled_ = true;
    return true;
}

BoardSplitter::Step BoardSplitter::read_line() {
    line_ = input_.peek_line().value_or(Line{});
    LineKind kind = last_ == Last::picture ? LineKind::empty : judge_.kind_of(line_.text);
    if (kind == LineKind::text) {
        text_ = line_.text;
        line_.text = text_;
        const bool hash =
            builder_.splitter().trim(text_) == "#" && (after_comment_ || judge_.hash_leads_to_comment(input_));
        after_comment_ = false;
        if (hash &&
            ((directly_under_board() && last_columns_ == 1) || judge_.row_after_next_line(input_).shape.cells == 1)) {
            input_.note(line_.number,
                        "took a lone # beside a comment for a comment; if it is a row, put an empty line between");
        }
        if (!hash && !is_top_of_box()) return read_text();
        kind = hash ? LineKind::comment : LineKind::border;
    }
    after_comment_ = kind == LineKind::comment && builder_.splitter().trim(line_.text) != "#";
    const LeadIn& notes = grids_.notes();
    const bool only_tabs = kind == LineKind::blank_cells && builder_.splitter().trim(line_.text).empty();
    if (only_tabs && notes.blank_rows > 0 && notes.blank_separator != Separator::tab) kind = LineKind::empty;
    const bool ends_box = kind == LineKind::border && notes.after_border;
    const bool blank_board = (kind == LineKind::empty || ends_box) && grids_.read_blank_board();
    grids_.note(line_, kind);
    input_.skip_line(line_);
    if (blank_board) found(Last::other);
    gap_ = gap_ || kind == LineKind::empty || kind == LineKind::blank_cells;
    titled_ = titled_ || kind == LineKind::comment;
    return blank_board ? Step::board : Step::skipped;
}

// python-chess draws its borders without a +.
bool BoardSplitter::is_top_of_box() {
    if (judge_.kind_beside_bars(text_) != LineKind::border) return false;
    const NextRow next = judge_.row_after_next_line(input_);
    return next.adjacent && next.shape.separator == Separator::bar && joined_form(next.text, builder_) != Joined::yes;
}

// There "1 0" is a label and a tile, and "3,,," a label and blank cells.
bool BoardSplitter::is_row_under_labels() {
    if (grids_.notes().column_labels == 0 || directly_under_board()) return false;
    const RowShape shape = judge_.shape_of(text_);
    return shape.valid || shape.labelled_cells;
}

BoardSplitter::Step BoardSplitter::read_text() {
    if (is_row_under_labels()) return read_grid();
    // The slash of a spreadsheet's error value joins no rows.
    if (has_error_value(text_, builder_.splitter())) return read_grid_or_title();
    Step step = read_sized();
    if (const auto size = size_line_of(text_); size && step == Step::not_this) step = read_numbers(*size);
    if (step == Step::not_this && is_keyword(text_, "START")) step = read_chess_header();
    const bool chess = builder_.puzzle() == Puzzle::removals;
    if (step == Step::not_this && chess) step = read_position();
    if (step == Step::not_this) step = read_joined_rows();
    if (step == Step::not_this && !chess && builder_.splitter().has_mark(text_, '/')) step = read_position();
    if (step == Step::not_this) step = read_column_labels();
    return step == Step::not_this ? read_grid_or_title() : step;
}

BoardSplitter::Step BoardSplitter::read_chess_header() {
    if (builder_.puzzle() == Puzzle::taps) {
        // "Start" may be a title, unless one number follows.
        const std::optional<SizeLine> size = size_line_of(judge_.row_after_next_line(input_).text);
        if (!size || size->count == 2) return Step::not_this;
        fail_wrong_puzzle(start_of_line(), "START", Puzzle::taps);
    }
    input_.read_line();
    read_chess_board(input_, judge_, grids_);
    return found(Last::headed);
}

BoardSplitter::Step BoardSplitter::read_position() {
    const std::optional<Fen> fen = fen_of(text_, builder_);
    if (!fen) return Step::not_this;
    if (builder_.puzzle() == Puzzle::taps) {
        const bool pieces = fen->ranks && fen->board.find_first_not_of("0123456789/") != std::string_view::npos;
        if (pieces) fail_wrong_puzzle(start_of_line(), "a position in FEN", Puzzle::taps);
        return Step::not_this;
    }
    if (!fen->ranks && fen->side_to_move && judge_.shape_of(text_).valid) return Step::not_this;
    if (!fen->ranks && !fen->side_to_move) {
        const NextRow next = judge_.row_after_next_line(input_);
        if (next.exists && !fen_of(next.text, builder_)) return Step::not_this;
    }
    read_fen(*fen, line_, builder_, input_);
    input_.read_line();
    return found(Last::other);
}

BoardSplitter::Step BoardSplitter::read_joined_rows() {
    const Joined joined = joined_form(text_, builder_);
    if (joined == Joined::no) return Step::not_this;
    if (joined == Joined::single_cells) {
        if (grids_.notes().border || grids_.notes().column_labels > 0 || judge_.column_labels(text_) > 0)
            return Step::not_this;
        const NextRow next = judge_.row_after_next_line(input_);
        const bool more_bars = next.shape.separator == Separator::bar && next.shape.words == 0;
        const bool rule =
            builder_.splitter().has_mark(text_, ' ') && judge_.kind_beside_bars(next.text) != LineKind::text;
        if (next.exists && next.adjacent && (next.framed || more_bars || rule)) return Step::not_this;
    }
    read_joined(line_, builder_);
    input_.read_line();
    return found(Last::other);
}

BoardSplitter::Step BoardSplitter::read_column_labels() {
    const std::size_t count = judge_.column_labels(text_);
    if (count == 0) return Step::not_this;
    if (!directly_under_board()) {
        const NextRow next = judge_.row_after_next_line(input_);
        const bool above_grid = next.adjacent ? next.shape.valid || next.shape.labelled_cells || next.framed
                                              : next.shape.valid && next.shape.width == count;
        // A lone "A" is a title, unless it stands over the cell of a labelled row.
        const bool set_in = !is_ascii_letter(text_.front()) && !is_digit(text_.front());
        if (!above_grid || (count == 1 && !(set_in && next.shape.may_have_label))) return Step::not_this;
    } else if (count == 1 && last_columns_ > 1) {
        return Step::not_this;
    }
    grids_.note_column_labels(line_, count);
    input_.read_line();
    return Step::skipped;
}

BoardSplitter::Step BoardSplitter::read_grid_or_title() {
    const RowShape shape = judge_.shape_of(text_);
    if (!shape.valid && is_title(judge_, text_, judge_.row_after_next_line(input_))) {
        skip_title();
        return Step::skipped;
    }
    if (!shape.valid) require_no_control_character(line_, builder_.splitter());
    if (!shape.valid && shape.fields <= 2 && is_only_numbers(text_) && !size_line_of(text_)) {
        fail(start_of_line(),
             "found " + quote(builder_.splitter().trim(text_)) + ", expected a size in whole numbers from 1 up");
    }
    return read_grid();
}

BoardSplitter::Step BoardSplitter::read_grid() {
    require_no_surplus_row(judge_.shape_of(text_));
    if (builder_.wanted_size()) {
        grids_.read_sized();
        return found(Last::sized);
    }
    grids_.read_bare(titled_);
    return found(Last::other);
}

void BoardSplitter::require_no_surplus_row(const RowShape& shape) const {
    if (last_ != Last::headed || titled_ || !shape.valid || builder_.wanted_size()) return;
    // Blank cells at the ends hide the width.
    const bool blanks_possible = shape.separator != Separator::spaces || builder_.splitter().has_mark(text_, '\t');
    if (gap_ && !blanks_possible && std::cmp_not_equal(shape.width, last_columns_)) return;
    fail(start_of_line(),
         "found a row after the last one that the header gives, expected a new header or the end; check the size");
}

void BoardSplitter::skip_title() {
    const std::string_view title = builder_.splitter().trim(text_);
    if (!first_title_position_) {
        first_title_position_ = start_of_line();
        first_title_ = quote(title);
    }
    if (title_.empty())
        title_ =
            to_utf8(CellSplitter(U"").make_cell(title.substr(0, title.find_last_not_of(",;") + 1)).text, longest_title);
    if (on_title_) on_title_(line_.number, to_utf8(title, longest_title));
    titled_ = true;
    grids_.forget_notes();
    input_.read_line();
}

}  // namespace fewest::formats
