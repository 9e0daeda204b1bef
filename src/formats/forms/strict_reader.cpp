#include "formats/forms/strict_reader.hpp"

namespace fewest::formats {
namespace {

constexpr int longest_billboard_side = 16;
constexpr int longest_contest_chess_side = 10;
constexpr int most_contest_pieces = 15;
constexpr int most_contest_chess_boards = 100;

}  // namespace

bool StrictReader::next_billboard() {
    if (boards_++ > 0) {
        begin_line("an empty line after the board");
        if (!rest_.empty()) fail_expecting("an empty line after the board");
        end_line();
    }
    begin_line("a header, or the closing 0 0");
    if (rest_.starts_with("START")) fail_expecting("a number; for chess boards use `fewest removals`");
    if (rest_.starts_with("0 0")) {
        rest_.remove_prefix(3);
        end_line();
        if (!input_.at_end()) fail({input_.line_number(), 1}, "found more after 0 0, expected the end of the input");
        finished_ = true;
        return false;
    }
    Header header;
    header.position = {line_.number, 1};
    header.rows = take_size("rows", longest_billboard_side);
    take_text(" ", "one space");
    header.columns = take_size("columns", longest_billboard_side);
    end_line();
    builder_.start(header);
    while (builder_.rows() < header.rows) {
        begin_line(fmt::format("row {} of {}", builder_.rows() + 1, header.rows));
        cells_.clear();
        while (std::ssize(cells_) < header.columns)
            take_cell("X.", fmt::format("X or '.', in a row of {}", header.columns));
        end_line();
        builder_.add_row(cells_, line_, line_.text);
    }
    return true;
}

bool StrictReader::next_chess_board() {
    if (boards_ > 0 && input_.at_end()) return false;
    begin_line("START");
    if (!rest_.empty() && is_digit(rest_.front())) fail_expecting("START; for boards of tiles use `fewest taps`");
    take_text("START", "START");
    end_line();
    if (++boards_ > most_contest_chess_boards)
        fail({line_.number, 1}, "found board 101, expected at most 100 (--strict)");
    Header header;
    begin_line("the width");
    header.position = {line_.number, 1};
    header.columns = take_size("the width", longest_contest_chess_side);
    end_line();
    begin_line("the height");
    header.rows = take_size("the height", longest_contest_chess_side);
    end_line();
    builder_.start(header);
    const std::string in_row = fmt::format(", in a row of width {}", header.columns);
    for (int pieces = 0; builder_.rows() < header.rows;) {
        begin_line(fmt::format("row {} of {}", builder_.rows() + 1, header.rows));
        cells_.clear();
        while (std::ssize(cells_) < header.columns) {
            if (!cells_.empty()) take_text(" ", "one space" + in_row);
            take_cell("KQRBNE", "one of K Q R B N E" + in_row);
            if (cells_.back().symbol != 'E' && ++pieces > most_contest_pieces) {
                fail(line_.position_of(cells_.back().text),
                     "found piece 16, expected at most 15 on a board (--strict)");
            }
        }
        if (!rest_.empty()) fail_expecting("the end of the line" + in_row);
        end_line();
        builder_.add_row(cells_, line_, line_.text);
    }
    begin_line("END");
    take_text("END", fmt::format("END after a height of {}", header.rows));
    end_line();
    return true;
}

void StrictReader::begin_line(const std::string& expected) {
    const std::optional<Line> line = input_.read_line();
    if (!line) fail({input_.line_number(), 1}, "found the end of the input, expected {} (--strict)", expected);
    line_ = *line;
    rest_ = line_.text;
}

void StrictReader::end_line() {
    if (!rest_.empty() || line_.ending != '\n') fail_expecting("a line feed");
}

void StrictReader::take_text(std::string_view text, const std::string& expected) {
    for (const char byte : text) {
        if (!rest_.starts_with(byte)) fail_expecting(expected);
        rest_.remove_prefix(1);
    }
}

std::int64_t StrictReader::take_size(const std::string& name, int most) {
    const std::string expected = fmt::format("{} from 1 to {}", name, most);
    const std::string_view start = rest_;
    const std::int64_t size = take_number(rest_);
    if (size < 0) fail_expecting(expected);
    if (size > most || start.front() == '0') {
        fail(line_.position_of(start), "found {}, expected {} (--strict)",
             quote(start.substr(0, start.size() - rest_.size())), expected);
    }
    return size;
}

void StrictReader::take_cell(std::string_view symbols, const std::string& expected) {
    if (rest_.empty() || symbols.find(rest_.front()) == std::string_view::npos) fail_expecting(expected);
    cells_.push_back({static_cast<char32_t>(rest_.front()), rest_.substr(0, 1)});
    rest_.remove_prefix(1);
}

void StrictReader::fail_expecting(const std::string& expected) const {
    const char32_t found = rest_.empty() ? static_cast<char32_t>(line_.ending) : first_character(rest_).code;
    const std::string name = rest_.empty() && found == 0 ? "the end of the input"
                             : found == 0xFEFF           ? "a byte-order mark"
                                                         : describe(found);
    fail(line_.position_of(rest_), "found {}, expected {} (--strict)", name, expected);
}

}  // namespace fewest::formats
