// The part of GridReader that refuses a grid which could be read in two ways, or gives a note on it.
#include <cmath>

#include "formats/forms/grid_reader.hpp"
#include "formats/text/characters.hpp"

namespace fewest::formats {

// Between rows of one width, such a line may part two boards or stand inside one. Only a title above both tells.
void GridReader::require_no_same_grid_after(const Line& line, std::string_view what) {
    const Position position = line.position_of(splitter_.trim(line.text));
    if (grid_.titled) return;
    const NextRow next = judge_.row_after_next_line(input_);
    if (next.adjacent && next.shape.valid && next.shape.width == static_cast<std::size_t>(builder_.columns())) {
        fail(position, "found " + std::string(what) +
                           " between rows of the same width, expected an empty line before a new board; "
                           "if this is one board, remove the line");
    }
}

void GridReader::require_label_count(std::size_t count, Position position) const {
    if (count == static_cast<std::size_t>(builder_.columns())) return;
    fail(position, "found " + counted(static_cast<std::int64_t>(count), "column label") + ", expected " +
                       std::to_string(builder_.columns()) + " for the width of the rows");
}

void GridReader::check_whole_grid() const {
    const LeadIn& lead_in = context_.lead_in;
    const Layout& layout = grid_.layout;
    if (builder_.rows() == 0) fail(builder_.position(), "found a line without cells, expected a row");
    if (lead_in.column_labels > 0) require_label_count(lead_in.column_labels, lead_in.labels_position);
    if ((layout.left_labels && !grid_.left_labels.whole()) || (layout.right_labels && !grid_.right_labels.whole())) {
        fail({grid_.last_line, 1},
             "found the last row here, expected row labels that count down to 1; a row may be missing");
    }
    if (context_.header) return;
    if (grid_.first_uneven_line > 0 && !builder_.has_empty()) {
        fail({grid_.first_uneven_line, 1},
             "found cells that do not line up, expected a symbol such as '.' for each empty one: spaces are not "
             "counted");
    }
    if (grid_.inner_border && grid_.rows_touch && grid_.blank_row) {
        fail(builder_.position(), "found several lines between two borders, expected one line a row");
    }
    if (grid_.only_dashes && layout.separator != Separator::bar && lead_in.border) {
        fail(builder_.position(),
             "found dashes under what looks like a border, expected tiles; if + is a tile, name it with --lit");
    }
}

void GridReader::give_notes() const {
    const std::int64_t line = builder_.position().line;
    const bool column_labels = context_.lead_in.column_labels > 0;
    if (grid_.digits && (column_labels || grid_.layout.left_labels || grid_.layout.right_labels)) {
        input_.note(column_labels ? context_.lead_in.labels_position.line : line,
                    std::string("took the labels off a grid of digits") +
                        (builder_.puzzle() == Puzzle::taps ? "; if they are tiles, give the number of --colours" : ""));
    }
    const std::int64_t width = builder_.columns();
    const auto side = std::llround(std::sqrt(width));
    if (context_.header || side < 3 || side > 6 || side * side != width || builder_.rows() == width) return;
    const std::string square = std::to_string(side) + 'x' + std::to_string(side);
    input_.note(line, "read rows of " + std::to_string(width) + " cells as one board; if each line is a board of " +
                          square + ", give --size " + square);
}

void GridReader::fail_short(Position position, const std::string& found) const {
    const Header header = context_.header.value_or(Header{});
    fail(position, "found " + found + ", expected row " + std::to_string(builder_.rows() + 1) + " of the " +
                       std::to_string(header.rows) + ' ' + header.source() + header.reminder);
}

}  // namespace fewest::formats
