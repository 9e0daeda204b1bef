#include "formats/board_finder.hpp"

#include <algorithm>

#include "formats/data/document.hpp"
#include "formats/forms/fen_reader.hpp"
#include "formats/forms/flip_reader.hpp"
#include "formats/forms/graph_reader.hpp"
#include "formats/forms/joined_reader.hpp"
#include "formats/forms/pbm_reader.hpp"
#include "formats/grid/titles.hpp"
#include "formats/text/foreign_files.hpp"

namespace fewest::formats {

BoardFinder::Found BoardFinder::next() {
    Found next = Found::nothing;
    while (next == Found::nothing && (arrays_ || (!finished_ && !input_.at_end()))) {
        if (arrays_ && arrays_->read_board()) {
            next = found(Form::other);
        } else if (arrays_) {
            arrays_.reset();
        } else {
            const Step step = read_by_start();
            next = step ? *step : read_line().value_or(Found::nothing);
        }
    }
    if (next == Found::nothing && finish()) next = Found::board;
    const bool more = next != Found::nothing;
    boards_ += more ? 1 : 0;
    if (promised_boards_ && (more ? boards_ > *promised_boards_ : boards_ < *promised_boards_)) {
        fail(more ? builder_.position() : Position{input_.line_number(), 1},
             "found {}, expected the {} that the first line gives", counted(boards_, "board"), *promised_boards_);
    }
    return next;
}

void BoardFinder::finish_board(Form form, std::int64_t columns) noexcept {
    last_ = form;
    last_columns_ = columns;
    gap_ = titled_ = after_comment_ = false;
    grids_.above = {};
}

bool BoardFinder::finish() {
    if (std::exchange(finished_, true)) return false;
    if (grids_.read_blank_board()) return true;
    if (last_ != Form::none) return false;
    if (title_.empty()) fail({1, 1}, "found no board, expected at least one");
    fail(title_position_, "found only text such as {}, expected a board: {}", quote(title_),
         of_taps() ? "rows such as X..X; name other symbols with --lit, or use `fewest removals` for chess"
                   : "rows such as K..Q, or FEN; --format names a graph's form, and `fewest taps` takes tiles");
}

void BoardFinder::fail_wrong_puzzle(Position position, std::string_view found) const {
    fail(
        position, "found {}, expected {}", found,
        of_taps() ? "a board of tiles; use `fewest removals` for chess" : "a chess board; use `fewest taps` for tiles");
}

// The forms that their first bytes show, whose lines may have any length.
BoardFinder::Step BoardFinder::read_by_start() {
    constexpr std::size_t telling_start = 256;
    const Position position{input_.line_number(), 1};
    if (at_netpbm(input_, of_taps())) {
        if (!of_taps()) fail_wrong_puzzle(position, "a picture");
        read_pbm(input_, static_cast<TapsBuilder&>(builder_));
        return found(Form::picture);
    }
    if (last_ == Form::picture) return skip_after_picture(input_), Found::nothing;
    const std::string whole_start(input_.peek_line_start(telling_start));
    const std::string_view start = lines_.splitter.trim(whole_start);
    refuse_foreign_file(whole_start, position);
    if (start.empty()) return std::nullopt;
    if (!lines_.splitter.declared(start.front()) && at_json_object(input_, start))
        return found(Form::other), Found::levels;
    if (at_dimacs(input_, start)) return found(Form::other), Found::graph;
    if (start.starts_with("/*") && !lines_.splitter.declared('/')) {
        Scanner scanner(input_);
        scanner.skip_spaces();
        scanner.skip_comment();
        scanner.skip_spaces();
        scanner.take_if('\n');
        titled_ = true;
        return Found::nothing;
    }
    if (starts_flip_id(CellSplitter().trim(start))) {
        if (!of_taps()) fail_wrong_puzzle(position, "a game ID of Flip");
        read_flip_id(input_, static_cast<TapsBuilder&>(builder_));
        return found(Form::other);
    }
    if (!starts_brackets(whole_start, lines_.splitter)) return std::nullopt;
    arrays_.emplace(input_, builder_);
    return Found::nothing;
}

BoardFinder::Step BoardFinder::read_line() {
    line_ = input_.peek_line().value_or(Line{});
    line_.text = text_ = line_.text;
    LineKind kind = lines_.kind_of(text_);
    const bool lone_hash = lines_.splitter.trim(text_) == "#";
    if (lone_hash && (after_comment_ || lines_.comment_follows_next_line())) {
        const std::optional<NextRow> next = lines_.row_after_next_line();
        if (after_comment_ && next && next->adjacent && next->shape.symbols.size() == 1) {
            fail(start_of_line(),
                 "found a lone # between a comment and a row, expected an empty line before the board");
        }
        kind = LineKind::comment;
    } else if (kind == LineKind::text && lines_.kind_of(text_, true) == LineKind::border) {
        // python-chess draws its borders without a +.
        const std::optional<NextRow> next = lines_.row_after_next_line();
        if (next && next->adjacent && next->shape.separator == Separator::bar &&
            (!is_joined(next->text, builder_) || has_single_cells(next->text, builder_)))
            kind = LineKind::border;
    }
    after_comment_ = kind == LineKind::comment && !lone_hash;
    if (kind == LineKind::text) return read_text();

    const bool ends_box = kind == LineKind::border && grids_.above.after_border;
    const bool blank_board = (kind == LineKind::empty || ends_box) && grids_.read_blank_board();
    if (blank_board) found(Form::other);
    // Blank cells directly under a board are the gap after it.
    if (kind != LineKind::blanks || !directly_under_board()) grids_.note(line_, kind);
    input_.read_line();
    gap_ = gap_ || kind == LineKind::empty || kind == LineKind::blanks;
    titled_ = titled_ || kind == LineKind::comment;
    return blank_board ? Found::board : Found::nothing;
}

BoardFinder::Step BoardFinder::read_text() {
    const Shape shape = lines_.shape_of(text_);
    const std::optional<SizeLine> numbers = size_line_of(text_);
    const bool under_labels = grids_.above.labels.count > 0;
    if (under_labels || (grids_.above.borders > 0 && shape.separator == Separator::bar && shape.labels.count < 2))
        return read_title_or_grid(shape);
    const bool is_header_below = numbers && (shape.indent == 0 || !grids_.had_row_labels());
    if ((last_ == Form::headed || last_ == Form::sized) && directly_under_board() && !is_header_below
            ? grids_.check_labels_below(line_, shape)
            : grids_.note_labels(line_, shape)) {
        input_.read_line();
        return Found::nothing;
    }
    Step step = builder_.wanted_size() ? read_under_size(numbers, shape) : std::nullopt;
    if (!step && numbers) step = read_numbers(*numbers, shape);
    if (!step && is_keyword(text_, "START")) step = read_chess_board();
    if (!step) step = read_one_line();
    return step ? step : read_title_or_grid(shape);
}

// A line may then be a whole board, and the first may count the boards.
BoardFinder::Step BoardFinder::read_under_size(const std::optional<SizeLine>& numbers, const Shape& shape) {
    const Size size = builder_.wanted_size().value_or(Size{});
    const std::int64_t area = std::int64_t{size.rows} * size.columns;
    Cells cells;
    lines_.splitter.split_cells(text_, cells);
    if (std::ssize(cells) == area + 1 && cells.back().blank()) cells.pop_back();
    const bool is_cells = builder_.is_row(symbols_of(cells)) || (numbers && cells.size() > 4);
    if (is_cells && std::ssize(cells) == area && area > size.columns && (!numbers || numbers->count != 2)) {
        builder_.start(start_of_line());
        if (const auto refusal = builder_.add_flat_board(cells)) {
            fail(refusal->position_in(line_, cells, text_), refusal->message);
        }
        input_.read_line();
        return found(Form::sized);
    }
    const bool is_row = is_cells && (std::ssize(cells) == size.columns || cells.size() > 4);
    if (!numbers ||
        (is_row && numbers->values == std::array<std::int64_t, 2>{size.rows, size.columns} && !numbers->leading_zero))
        return std::nullopt;
    if (is_row) return read_title_or_grid(shape);
    if (numbers->is_zero() && last_ == Form::sized) return read_terminator();
    if (numbers->count != 1 || last_ != Form::none || promised_boards_) return std::nullopt;
    promised_boards_ = numbers->values[0];
    input_.read_line();
    return Found::nothing;
}

BoardFinder::Found BoardFinder::read_terminator() {
    finished_ = true;
    input_.read_line();
    if (const std::int64_t line = input_.line_of_leftovers(); line > 0) {
        input_.note(line, fmt::format("skipped all that follows the {} on line {}, which ends the input",
                                      CellSplitter().trim(text_), line_.number));
    }
    return Found::nothing;
}

BoardFinder::Step BoardFinder::read_numbers(const SizeLine& size, const Shape& shape) {
    const bool set_in = shape.indent > 0 && shape.separator > Separator::tab;
    if (size.is_zero() &&
        (last_ == Form::headed ? size.count == 2 || !set_in
                               : last_ == Form::none && size.count == 2 && !lines_.row_after_next_line()))
        return read_terminator();
    if (size.is_zero() && size.count == 2 && !shape.is_row) {
        fail(start_of_line(), "found 0 0 before a board, expected it only after boards with a header");
    }
    if ((set_in && shape.is_row) || !is_header(size, shape, last_ == Form::headed, lines_)) return std::nullopt;

    const char* reminder = size.count == 1 ? "; one number is the side of a square, or under --size a count of boards"
                                           : "; a header gives the rows first, then the columns";
    const std::optional<NextRow> next = last_ == Form::headed ? std::nullopt : lines_.row_after_next_line();
    const int numbers_below = next ? size_line_of(next->text).value_or(SizeLine{}).count : 0;
    if (next && numbers_below == size.count &&
        (size.count == 2 || next->shape.symbols.size() == shape.symbols.size())) {
        reminder = of_taps() ? "; for rows of digits give --colours, and for a graph --format"
                             : "; for a graph give --format, and for coordinates --points";
    }
    input_.read_line();
    grids_.read_under({size.values[0], size.values[1], line_.position_of(size.start), reminder});
    return found(Form::headed);
}

BoardFinder::Step BoardFinder::read_chess_board() {
    if (of_taps()) {
        // "Start" may be a title, unless one number follows.
        const std::optional<NextRow> next = lines_.row_after_next_line();
        if (!next || size_line_of(next->text).value_or(SizeLine{}).count != 1) return std::nullopt;
        fail_wrong_puzzle(start_of_line(), "START");
    }
    const auto take_text = [this](std::string_view expected, const auto& fits) {
        for (std::optional<Line> line = input_.read_line();; line = input_.read_line()) {
            if (!line) fail({input_.line_number(), 1}, "found the end of the input, expected {}", expected);
            line_ = *line;
            if (lines_.kind_of(line->text) != LineKind::text) continue;
            if (fits(line->text)) return;
            if (builder_.rows() > 0 && grids_.check_labels_below(*line, lines_.shape_of(line->text))) continue;
            fail(start_of_line(), "found {}, expected {}", quote(CellSplitter().trim(line->text)), expected);
        }
    };
    builder_.start(start_of_line());
    input_.read_line();
    SizeLine size;
    const auto is_size = [&size](std::string_view text) {
        return (size = size_line_of(text).value_or(SizeLine{})).count;
    };
    take_text("the width after START", is_size);
    Header header{size.values[1], size.values[0], start_of_line(),
                  "; after START the width comes first, then the height"};
    if (size.count == 1)
        take_text("the height after the width", [&](std::string_view text) { return is_size(text) == 1; });
    header.rows = size.values[1];
    grids_.read_under(header);
    take_text("END after " + counted(header.rows, "row") + header.reminder,
              [](std::string_view text) { return is_keyword(text, "END"); });
    return found(Form::headed);
}

BoardFinder::Step BoardFinder::read_one_line() {
    // The slash of a spreadsheet's error value joins no rows.
    if (text_.find("#DIV/0!") != std::string::npos || text_.find("#N/A") != std::string::npos) return std::nullopt;
    const std::optional<Fen> fen = fen_of(text_, builder_);
    const bool joined = is_joined(text_, builder_);
    if (fen && of_taps() && !joined && fen->ranks && has_character(fen->board, is_ascii_letter)) {
        fail_wrong_puzzle(start_of_line(), "a position in FEN");
    }
    if (fen && !of_taps()) {
        // One rank may as well be a title or a row.
        const std::optional<NextRow> next =
            fen->ranks || fen->side_to_move ? std::nullopt : lines_.row_after_next_line();
        if ((next && !fen_of(next->text, builder_)) || (!fen->ranks && lines_.shape_of(text_).is_row))
            return std::nullopt;
        read_fen(*fen, line_, builder_, input_);
    } else if (joined) {
        // So may "X|.|X" be a row, if more bars or a border follow.
        const std::optional<NextRow> next =
            has_single_cells(text_, builder_) ? lines_.row_after_next_line() : std::nullopt;
        if (next && next->adjacent && (next->framed || next->shape.separator == Separator::bar)) return std::nullopt;
        read_joined(line_, builder_);
    } else {
        return std::nullopt;
    }
    input_.read_line();
    return found(Form::other);
}

BoardFinder::Found BoardFinder::read_title_or_grid(const Shape& shape) {
    const std::string_view text = lines_.splitter.trim(text_);
    const bool belongs_to_grid =
        grids_.above.labels.count > 0 || (grids_.above.after_border && shape.separator == Separator::bar);
    if (!shape.is_row && !belongs_to_grid && is_title(text_, lines_)) {
        constexpr std::size_t longest_title = 1000;
        const std::string_view title = CellSplitter().make_cell(text.substr(0, text.find_last_not_of(",;") + 1)).text;
        if (title_.empty()) title_position_ = start_of_line();
        if (title_.empty()) title_ = to_utf8(title, longest_title);
        std::replace(title_.begin(), title_.end(), '\t', ' ');
        input_.note_title(line_.number, title);
        titled_ = true;
        grids_.above = {};
        input_.read_line();
        return Found::nothing;
    }
    for (std::string_view rest = shape.is_row ? "" : text; !rest.empty(); take_character(rest)) {
        const char32_t code = first_character(rest).code;
        if (is_control(code)) fail(line_.position_of(rest), "found {}, expected plain text", describe(code));
    }
    if (const std::optional<Size>& size = builder_.wanted_size()) {
        grids_.read_under({size->rows, size->columns, {line_.number, 1}, "", true});
        return found(Form::sized);
    }
    // Blank cells at the ends hide the width.
    const bool as_wide = shape.separator != Separator::spaces || std::ssize(shape.symbols) == last_columns_;
    if (last_ == Form::headed && !titled_ && shape.is_row && (!gap_ || as_wide)) {
        fail(start_of_line(),
             "found a row after the last one that the header gives, expected a new header or the end; check the size");
    }
    const bool bare = !titled_ && !belongs_to_grid;
    grids_.read_bare(titled_);
    if (!bare || builder_.rows() > 1) return found(Form::other);
    if (last_ == Form::lone_row && builder_.columns() == last_columns_) {
        fail(start_of_line(),
             "found rows of one width with empty lines between, expected --size 1x{0} if each is a board, or --size "
             "ROWSx{0} if they are one",
             last_columns_);
    }
    return found(Form::lone_row);
}

}  // namespace fewest::formats
