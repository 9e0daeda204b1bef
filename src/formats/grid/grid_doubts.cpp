// The part of GridReader that refuses a grid which could be read in two ways.
#include "formats/grid/grid_reader.hpp"

namespace fewest::formats {

// Between rows of one width, such a line may part two boards or stand inside one. Only a title above both tells.
void GridReader::require_no_same_grid_after(Position position, std::string_view what) {
    const std::optional<NextRow> next = lines_.row_after_next_line();
    if (next && next->adjacent && next->shape.is_row && std::ssize(next->shape.symbols) == builder_.columns()) {
        fail(position,
             "found {} between rows of the same width, expected an empty line before a new board; if this is one "
             "board, remove the line",
             what);
    }
}

void GridReader::require_fitting(const ColumnLabels& labels, Position position) const {
    if (std::cmp_not_equal(labels.count, builder_.columns())) {
        fail(position, "found {}, expected {} for the width of the rows",
             counted(static_cast<std::int64_t>(labels.count), "column label"), builder_.columns());
    }
    const bool from_the_top = !grid_.left_labels.descends() && !grid_.right_labels.descends();
    if (grid_.pawns && labels.descending && from_the_top) {
        fail(position,
             "found pawns on a board whose labels show it from Black's side, expected White's side; or remove the "
             "labels, and P attacks up the page");
    }
}

void GridReader::check_whole_grid() {
    const Layout& layout = grid_.layout;
    const Position position = builder_.position();
    const std::int64_t rows = builder_.rows();
    const std::int64_t columns = builder_.columns();
    if (rows == 0) fail(position, "found a line without cells, expected a row");
    grid_.pawns = builder_.has_pawns();
    if (above.labels.count > 0) require_fitting(above.labels, above.labels_position);
    if ((layout.left_labels && !grid_.left_labels.whole()) || (layout.right_labels && !grid_.right_labels.whole())) {
        fail({grid_.last_line, 1},
             "found the last row here, expected row labels that count down to 1; a row may be missing");
    }
    const bool labelled = above.labels.count + layout.labels() > 0;
    if (grid_.digits && labelled) {
        const bool tiles = builder_.puzzle() == Puzzle::taps;
        input_.note(above.labels.count > 0 ? above.labels_position.line : position.line,
                    fmt::format("took the labels off a grid of digits{}",
                                tiles ? "; if they are tiles, give the number of --colours" : ""));
    }
    if (header_) return;
    if (grid_.first_uneven_line > 0 && !builder_.has_empty()) {
        fail({grid_.first_uneven_line, 1},
             "found cells that do not line up, expected a symbol such as '.' for each empty one: spaces are not "
             "counted");
    }
    if (grid_.blank_row && grid_.inner_borders > 0 && grid_.inner_borders != rows - 1) {
        fail(position, "found several lines between two borders, expected one line a row");
    }
    if (above.borders > 0 && !layout.barred() && std::cmp_equal(above.border_size, columns)) {
        fail(position,
             "found a border as wide as the rows, expected bars beside them; if + is a tile, name it with --lit");
    }
    if ((columns == 25 || columns == 36) && rows != columns && !labelled && !layout.barred()) {
        fail(position,
             "found rows of {1} cells, expected --size {2}x{2} if each line is a board, or --size {0}x{1} if they are "
             "one board",
             rows, columns, columns == 25 ? 5 : 6);
    }
}

void GridReader::fail_short(Position position, const std::string& found) const {
    const Header header = header_.value_or(Header{});
    fail(position, "found {}, expected row {} of the {} {}{}", found, builder_.rows() + 1, header.rows, header.source(),
         header.reminder);
}

}  // namespace fewest::formats
