#include "formats/forms/array_reader.hpp"

#include <algorithm>
#include <utility>

namespace fewest::formats {
namespace {

using TokenKind = ArrayToken::Kind;

bool is_name_character(char byte) { return is_ascii_letter(byte) || is_digit(byte) || byte == '_' || byte == '.'; }

// Tells "[1, 0]" and "[[" from a title such as "[Level 1]".
bool starts_array(std::string_view text, const CellSplitter& splitter) {
    if (text.empty() || closing_bracket(text.front()) == 0 || splitter.declared(text.front())) return false;
    // A long line of `[X][ ]` is cut short here.
    if (Cells cells; splitter.split_brackets(text.substr(0, text.size() > 200 ? text.rfind(']') + 1 : 200), cells))
        return false;
    const std::string_view inside = splitter.trim(splitter.without_comment(text.substr(1)));
    if (inside.empty() || closing_bracket(inside.front()) != 0) return true;
    if (text.front() == '(') return false;
    if (inside.front() == '"' || inside.front() == '\'' || inside.starts_with("# ") || inside.front() == ']')
        return true;
    const std::string_view first = inside.substr(0, inside.find_first_of(", ;]}"));
    Cell cell = splitter.make_cell(first);
    read_decimal(cell);
    if (cell.bit() || cell.symbol == true_cell || cell.symbol == false_cell) return true;
    if (is_digit(cell.symbol) && inside.find_first_not_of("0123456789. ;]") == std::string_view::npos &&
        inside.size() > 2)
        return true;
    return !cell.word() && inside.substr(first.size()).starts_with(',');
}

}  // namespace

std::size_t find_array(std::string_view line_start, const CellSplitter& splitter) {
    std::string_view rest = splitter.trim(line_start);
    if (rest.starts_with("//") || rest.starts_with('#')) return std::string_view::npos;
    if (const std::size_t equals = rest.find('=');
        equals != std::string_view::npos && is_name_character(rest.front())) {
        const std::string_view value = splitter.trim(rest.substr(equals + 1));
        if (rest.substr(0, equals).find('(') == std::string_view::npos) rest = value;
    }
    const auto name_size =
        static_cast<std::size_t>(std::find_if_not(rest.begin(), rest.end(), is_name_character) - rest.begin());
    if (name_size > 0 && rest.substr(name_size).starts_with("([")) rest.remove_prefix(name_size + 1);
    return starts_array(rest, splitter) ? static_cast<std::size_t>(rest.data() - line_start.data())
                                        : std::string_view::npos;
}

void ArrayReader::open(std::size_t offset) {
    scanner_ = Scanner(input_);
    for (std::int64_t left = count_characters(input_.bytes(offset).substr(0, offset)); left > 0; --left)
        scanner_.take();
    state_ = State::before_array;
}

bool ArrayReader::read_board() {
    while (state_ != State::closed) {
        if (state_ == State::after_array) {
            state_ = finish_line() ? State::before_array : State::closed;
        } else if (state_ == State::in_list && closes(list_bracket_)) {
            state_ = State::after_array;
        } else if (state_ == State::in_list) {
            at_flat_board(0) ? read_flat_board() : read_rows();
            return true;
        } else if (at_flat_board(0)) {
            state_ = State::after_array;
            read_flat_board();
            return true;
        } else if (const int levels = count_levels(); levels == 3 || (levels == 2 && at_flat_board(1))) {
            list_bracket_ = take().bracket;
            state_ = State::in_list;
        } else {
            state_ = State::after_array;
            levels == 2 ? read_rows() : read_flat_rows();
            return true;
        }
    }
    return false;
}

const ArrayToken& ArrayReader::peek(std::size_t ahead) {
    while (ahead_.size() <= ahead) ahead_.push_back(take_array_token(scanner_));
    return ahead_[ahead];
}

ArrayToken ArrayReader::take() {
    peek();
    ArrayToken token = std::move(ahead_.front());
    ahead_.pop_front();
    return token;
}

bool ArrayReader::closes(char32_t bracket) {
    if (peek().kind != TokenKind::close && peek().kind != TokenKind::end) return false;
    if (peek().bracket != bracket) fail_expecting(describe(bracket));
    take();
    return true;
}

void ArrayReader::fail_expecting(const std::string& expected) {
    fail(peek().position, "found " + describe_token(peek()) + ", expected " + expected);
}

bool ArrayReader::is_row_string(const ArrayToken& token) const {
    if (token.kind != TokenKind::string) return false;
    return builder_.splitter().make_cell(token.text).word() ||
           (token.text.size() > 1 && token.text.find(' ') != std::string::npos);
}

// 1 for cells, 2 for rows and 3 for boards.
int ArrayReader::count_levels() {
    int levels = 0;
    for (std::size_t index = 0;; ++index) {
        const bool bracket = peek(index).kind == TokenKind::open;
        if ((bracket || is_row_string(peek(index))) && ++levels > 3) {
            fail(peek(index).position, "found arrays nested over 3 deep, expected at most boards of rows of cells");
        }
        if (!bracket) return levels;
    }
}

// Under --size, a board may be one list of cells or one string.
bool ArrayReader::at_flat_board(std::size_t ahead) {
    const Size size = builder_.wanted_size().value_or(Size{0, 0});
    const std::int64_t cells = std::int64_t{size.rows} * size.columns;
    if (cells == 0 || std::cmp_greater_equal(cells, most_cells) || (size.rows == 1 && ahead > 0)) return false;
    const auto area = static_cast<std::size_t>(cells);
    if (peek(ahead).kind == TokenKind::string) {
        builder_.splitter().split_cells(peek(ahead).text, cells_);
        return cells_.size() == area;
    }
    if (peek(ahead).kind != TokenKind::open) return false;
    for (std::size_t index = 1; index <= area; ++index) {
        const ArrayToken& token = peek(ahead + index);
        if (token.kind != TokenKind::word && (token.kind != TokenKind::string || is_row_string(token))) return false;
    }
    return peek(ahead + area + 1).kind == TokenKind::close;
}

void ArrayReader::read_flat_board() {
    const ArrayToken first = take();
    builder_.start(first.position);
    if (first.kind == TokenKind::string) {
        builder_.splitter().split_cells(first.text, cells_);
        positions_.assign(cells_.size(), first.position);
    } else {
        read_cells();
        closes(first.bracket);
    }
    if (const auto refusal = builder_.add_flat_board(cells_)) fail(positions_[refusal->cell], refusal->message);
}

void ArrayReader::read_rows() {
    if (peek().kind != TokenKind::open) fail_expecting("a board: an array of rows");
    const ArrayToken board = take();
    builder_.start(board.position);
    while (!closes(board.bracket)) {
        if (peek().kind == TokenKind::string) {
            add_string_row(take());
            continue;
        }
        if (peek().kind != TokenKind::open) fail_expecting("a row: an array of cells or a string");
        const char32_t bracket = take().bracket;
        read_cells();
        add_cells();
        if (!closes(bracket)) fail_expecting(describe(bracket));
    }
    if (builder_.rows() == 0) fail(board.position, "found an empty array, expected rows");
}

// MATLAB's [1 0; 0 1], rows that were printed one by one, or the strings of a board with one column.
void ArrayReader::read_flat_rows() {
    builder_.start(peek().position);
    for (bool more = true; more;) {
        const char32_t bracket = take().bracket;
        const bool strings = read_cells();
        bool semicolons = false;
        for (; peek().kind == TokenKind::semicolon; semicolons = true) {
            add_cells();
            take();
            read_cells();
        }
        if (!closes(bracket)) fail_expecting(describe(bracket));
        if (semicolons) return cells_.empty() ? void() : add_cells();

        more = finish_line();
        if (!more) {
            const std::string_view start = builder_.splitter().trim(input_.peek_line_start(256));
            more = starts_array(start, builder_.splitter()) && start.find_first_of("[{(", 1) > 1;
        }
        if (!more) state_ = State::closed;
        if (more || builder_.rows() > 0) {
            add_cells();
        } else if (!strings || cells_.empty()) {
            fail(builder_.position(),
                 "found a flat array, expected an array of rows such as [[1, 0], [0, 1]], or one of the length that "
                 "--size gives");
        } else {
            for (std::size_t row = 0; row < cells_.size(); ++row) {
                if (const auto refusal = builder_.add_row({&cells_[row], 1})) fail(positions_[row], refusal->message);
            }
        }
    }
}

bool ArrayReader::read_cells() {
    cells_.clear();
    positions_.clear();
    bool strings = true;
    while ((peek().kind == TokenKind::string || peek().kind == TokenKind::word) && cells_.size() < most_cells) {
        const bool bare = peek().kind == TokenKind::word;
        Cell cell = builder_.splitter().make_cell(peek().text);
        if (bare) read_decimal(cell);
        if (bare && (is_word(cell.text, "NULL") || is_word(cell.text, "NONE"))) cell.symbol = blank_cell;
        if (bare && cell.text == "...")
            fail_expecting("a cell; numpy leaves cells out unless its print threshold is raised");
        if (cell.word()) fail_expecting("one cell");
        strings = strings && !bare;
        cells_.push_back({cell.symbol, {}});
        positions_.push_back(take().position);
    }
    if (peek().kind == TokenKind::open) fail_expecting("a cell");
    positions_.push_back(peek().position);
    return strings;
}

void ArrayReader::add_cells() {
    if (const std::optional<Refusal> refusal = builder_.add_row(cells_))
        fail(positions_[refusal->cell], refusal->message);
}

void ArrayReader::add_string_row(const ArrayToken& token) {
    const CellSplitter& splitter = builder_.splitter();
    const std::string_view text = token.text;
    if (spaces_stand_for_cells(text, splitter)) {
        fail(token.position, "found spaces in place of cells, expected a symbol such as '.' for each empty one");
    }
    splitter.split_cells(text, cells_);
    if (const std::optional<Refusal> refusal = builder_.add_row(cells_)) {
        const std::string_view place =
            refusal->cell < cells_.size() ? cells_[refusal->cell].text : text.substr(text.size());
        const Position inside = Line{text}.position_of(place);
        fail({token.position.line, token.position.column + inside.column}, refusal->message);
    }
}

bool ArrayReader::finish_line() {
    for (scanner_.skip_spaces(); !scanner_.at_line_end(); scanner_.skip_spaces()) {
        if (closing_bracket(scanner_.peek()) != 0) return true;
        if (scanner_.take_if(',') || scanner_.take_if(';') || scanner_.take_if(')')) continue;
        if (scanner_.skip_comment()) continue;
        const std::string_view rest = input_.peek_line_start(6);
        if (!rest.starts_with('#') && rest != "dtype=") {
            scanner_.fail_expecting("the end of the line after the array");
        }
        scanner_.skip_to_line_end();
    }
    scanner_.take();
    return false;
}

}  // namespace fewest::formats
