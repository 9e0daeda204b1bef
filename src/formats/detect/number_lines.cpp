// The part of BoardSplitter for a line of numbers: a row, a flat board, a count of boards, a header, labels or the end.
#include <algorithm>

#include "formats/detect/board_splitter.hpp"
#include "formats/detect/titles.hpp"
#include "formats/text/characters.hpp"

namespace fewest::formats {

// Under --size, a line that can be a row or a whole board is one, whatever else it might be.
BoardSplitter::Step BoardSplitter::read_sized() {
    const std::optional<Size>& size = builder_.wanted_size();
    if (!size) return Step::not_this;
    Cells cells;
    builder_.splitter().split_cells(text_, cells);
    const std::int64_t area = std::int64_t{size->rows} * size->columns;
    if (std::ssize(cells) == area + 1 && cells.back().blank()) cells.pop_back();
    const bool row = builder_.is_row(cells);
    const bool numbers = size_line_of(text_).has_value();
    const bool only_symbols = row || (numbers && std::ssize(cells) > 4);
    if (row && std::ssize(cells) == size->columns) return read_grid();
    if (std::ssize(cells) == area && area > size->columns && only_symbols) {
        builder_.start(start_of_line());
        if (const auto refusal = builder_.add_flat_board(cells)) {
            fail(line_.position_of(cells[refusal->cell].text), refusal->message);
        }
        input_.read_line();
        return found(Last::sized);
    }
    const std::optional<SizeLine> count = size_line_of(text_);
    if (count && count->is_zero() && last_ == Last::sized) return read_terminator();
    if (!count || count->count != 1 || last_ != Last::none || promised_boards_ || (only_symbols && cells.size() > 4)) {
        return only_symbols && (!count || cells.size() > 4) ? read_grid() : Step::not_this;
    }
    promised_boards_ = count->values[0];
    input_.read_line();
    return Step::skipped;
}

BoardSplitter::Step BoardSplitter::read_terminator() {
    finished_ = true;
    input_.read_line();
    if (const std::int64_t line = input_.line_of_leftovers(); line > 0) {
        input_.note(line, "skipped all that follows the " + std::string(CellSplitter(U"").trim(text_)) + " on line " +
                              std::to_string(line_.number) + ", which ends the input");
    }
    return Step::skipped;
}

BoardSplitter::Step BoardSplitter::read_numbers(const SizeLine& size) {
    const bool whole_input =
        size.is_zero() && size.count == 2 && last_ == Last::none && !judge_.row_after_next_line(input_).exists;
    if (whole_input || (size.is_zero() && last_ == Last::headed && (size.count == 2 || !size.indented))) {
        return read_terminator();
    }
    const NumbersAre role = role_of(size, text_, judge_, input_);
    if (role == NumbersAre::row) return Step::not_this;
    const NextRow next = judge_.row_after_next_line(input_);
    const bool could_be_colours = builder_.puzzle() == Puzzle::taps && next.shape.cells > 1 &&
                                  is_only_numbers(next.text) && judge_.shape_of(text_).cells == next.shape.cells;
    const char* digits_advice = could_be_colours ? "; if the first line is a row, give --colours and --size" : "";
    if (role == NumbersAre::header && could_be_colours && builder_.alphabet().is_numeral('2') &&
        judge_.shape_of(text_).valid) {
        input_.note(line_.number, "took a line of digits for a header; if it is a row, give --size");
    }
    input_.read_line();
    if (role == NumbersAre::column_labels) {
        grids_.note_column_labels(line_, size.count == 2 ? 2 : size.text.size());
        return Step::skipped;
    }
    const Position position = line_.position_of(size.text);
    if (size.is_zero() && size.count == 2) {
        fail(position, "found 0 0 before a board, expected it only after boards with a header");
    }
    if (std::max(size.values[0], size.values[1]) == largest_number) {
        fail(position, "found " + quote(size.text) + ", expected sides of at most " +
                           (builder_.puzzle() == Puzzle::taps ? "65536" : "4,096") + digits_advice);
    }
    const char* reminder = size.count == 1 ? "; one number is the side of a square, or under --size a count of boards"
                                           : "; a header gives the rows first, then the columns";
    if (could_be_colours) reminder = digits_advice;
    grids_.read_under({size.values[0], size.values[1], position, reminder});
    return found(Last::headed);
}

}  // namespace fewest::formats
