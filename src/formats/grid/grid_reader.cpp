#include "formats/grid/grid_reader.hpp"

#include <algorithm>

#include "formats/grid/headers.hpp"
#include "formats/grid/titles.hpp"

namespace fewest::formats {

void GridReader::note(const Line& line, LineKind kind) {
    if (kind == LineKind::empty && !header_) above = {};
    above.after_border = kind == LineKind::border;
    above.borders += above.after_border ? 1 : 0;
    if (above.after_border) above.border_size = lines_.splitter.trim(line.text).size();
    // The heading of a table may be blank, and is no row then.
    if (kind == LineKind::table_rule) above.blank_rows = 0;
    if (kind != LineKind::blanks) return;
    const Shape shape = lines_.shape_of(line.text);
    if (shape.separator != above.blanks.separator || shape.fields != above.blanks.fields) above.blank_rows = 0;
    if (above.blank_rows++ == 0) above.first_blank_line = line.number;
    above.blanks = shape;
}

// A line that counts could be a row or a header as well. Then it must leave a corner free, or be too long for a header.
bool GridReader::note_labels(const Line& line, const Shape& shape) {
    const std::size_t count = shape.labels.count;
    const std::optional<NextRow> next =
        count > 0 && above.labels.count == 0 ? lines_.row_after_next_line() : std::nullopt;
    if (!next || (!next->adjacent && !header_)) return false;
    const Shape& row = next->shape;
    const bool corner = shape.indent > row.indent && row.fields > shape.inner_fields && (count > 1 || !shape.is_row);
    const bool could_be_header = size_line_of(line.text) && (count <= 2 || row.symbols.size() != count);
    if (!corner && (!shape.is_labels() || (could_be_header && !header_) || (!row.is_row && is_wordy(next->text))))
        return false;
    above = {.labels = shape.labels,
             .labels_position = line.position_of(lines_.splitter.trim(line.text)),
             .corner = corner,
             .borders = above.borders};
    return true;
}

bool GridReader::check_labels_below(const Line& line, const Shape& shape) {
    if (shape.labels.count <= (grid_.layout.labels() > 0 ? 0U : 1U) || (shape.is_bare_row() && shape.indent == 0))
        return false;
    require_fitting(shape.labels, line.position_of(lines_.splitter.trim(line.text)));
    return true;
}

void GridReader::read_under(const Header& header) {
    builder_.start(header);
    header_ = header;
    grid_ = {};
    if (!header.from_options) read_lead_in();
    if (builder_.rows() == 0) read_rows(false);
    header_.reset();
    above = {};
}

void GridReader::read_bare(bool titled) {
    builder_.start(Position{input_.line_number(), 1});
    grid_ = {};
    read_rows(titled);
    above = {};
}

bool GridReader::read_blank_board() {
    const bool boxed = above.blanks.separator == Separator::bar;
    const bool is_gap = above.blanks.separator == Separator::tab || (spelled_out_before_ && !boxed);
    if (above.blank_rows == 0 || is_gap || above.blanks.fields < (boxed ? 3 : 2)) return false;
    builder_.start(Position{above.first_blank_line, 1});
    add_blank_rows(above.blank_rows, above.blanks.fields - (boxed ? 2 : 0));
    above = {};
    return true;
}

// Between a header and its first row. Blank lines as wide as the board may be all its rows.
void GridReader::read_lead_in() {
    above = {};
    const auto width = static_cast<std::size_t>(builder_.columns());
    while (std::optional<Line> line = input_.peek_line()) {
        const LineKind kind = lines_.kind_of(line->text);
        if (kind == LineKind::text) {
            const Shape shape = lines_.shape_of(line->text);
            if (shape.labels.count != width || (shape.is_row && shape.indent == 0 && width < 3)) return;
            const std::string text(line->text);
            if (!note_labels({text, line->number}, shape)) return;
        } else {
            note(*line, kind);
        }
        input_.read_line();
        const Shape& blanks = above.blanks;
        const bool as_wide = blanks.fields == width + (blanks.separator == Separator::bar ? 2 : 0);
        const bool may_be_spacing = blanks.separator == Separator::tab && blanks.fields == 2;
        if (as_wide && !may_be_spacing && header_ && above.blank_rows == header_->rows) {
            return add_blank_rows(above.blank_rows, width);
        }
    }
}

void GridReader::read_rows(bool titled) {
    const Layout& layout = grid_.layout = choose_layout(lines_, header_, above, spelled_out_before_);
    if (layout.blank_rows && above.blank_rows > 0 && above.blanks.separator == layout.separator &&
        above.blanks.fields == layout.fields && layout.rule_line != input_.line_number() && layout.labels() == 0) {
        if (titled && !layout.barred() && builder_.puzzle() == Puzzle::taps) {
            fail({above.first_blank_line, 1},
                 "found blank cells under a title, expected a symbol such as 0 or '.' for white tiles, or a header "
                 "with the size: they may be a row or a gap");
        }
        add_blank_rows(above.blank_rows, layout.end - layout.begin);
        grid_.inner_borders = std::max(above.borders - 1, 0);
    }
    while (!header_ || builder_.rows() < header_->rows) {
        const std::optional<Line> line = input_.peek_line();
        if (!line && header_) fail_short({input_.line_number(), 1}, "the end of the input");
        const std::int64_t rows_before = builder_.rows();
        if (!line || (!try_plain_row(*line) && !read_line(*line, titled))) break;
        input_.skip_line(*line);
        if (builder_.rows() == rows_before) continue;
        grid_.last_line = line->number;
        grid_.inner_borders += std::exchange(grid_.after_border, false) ? 1 : 0;
    }
    check_whole_grid();
    if (layout.spelled_out && layout.separator != Separator::spaces) spelled_out_before_ = true;
}

bool GridReader::try_plain_row(const Line& line) {
    const Layout& layout = grid_.layout;
    if (layout.labels() > 0 || layout.begin > 0 || layout.barred()) return false;
    const std::string_view text = layout.separator == Separator::tab ? line.text : lines_.splitter.trim(line.text);
    if (!builder_.add_plain_row(text)) return false;
    grid_.digits = grid_.digits || is_digit(text.front());
    if (layout.separator == Separator::spaces) note_spacing(line, text, static_cast<std::size_t>(builder_.columns()));
    return true;
}

bool GridReader::read_line(const Line& line, bool titled) {
    const Layout& layout = grid_.layout;
    const LineKind kind = lines_.kind_of(line.text, layout.barred());
    const Position position = line.position_of(lines_.splitter.trim(line.text));
    if (line.number == layout.rule_line || kind == LineKind::table_rule) return true;
    const bool is_blank_row =
        kind == LineKind::blanks && layout.blank_rows && lines_.splitter.separator_of(line.text) == layout.separator &&
        (layout.separator != Separator::tab || lines_.fields_of(line.text).size() == layout.fields);
    if (kind == LineKind::text || is_blank_row) {
        const std::optional<Problem> problem = try_row(line);
        grid_.blank_row = grid_.blank_row || is_blank_row;
        if (!problem) return true;
        const bool is_next_header = size_line_of(line.text) && !lines_.shape_of(line.text).is_bare_row();
        if (header_ && (is_next_header || is_keyword(line.text, "END") || is_keyword(line.text, "START"))) {
            fail_short(position, quote(lines_.splitter.trim(line.text)));
        }
        const bool may_be_title = builder_.rows() == 0 && is_wordy(line.text);
        if (!header_ && builder_.rows() > 0 && ends_at_text(line, titled)) return false;
        fail(problem->position, problem->message + (may_be_title ? "; if the line is a title, start it with //" : ""));
    }
    if (header_) return true;
    if (kind == LineKind::border && layout.barred()) return !std::exchange(grid_.after_border, true);
    if (!titled && (kind == LineKind::border || kind == LineKind::comment)) {
        require_no_same_grid_after(position, kind == LineKind::border ? "a border" : "a comment");
    }
    return false;
}

// For a line that is no row: column labels under the grid, a comment, or the title of the next board.
bool GridReader::ends_at_text(const Line& line, bool titled) {
    const std::string text(line.text);
    const std::string_view trimmed = lines_.splitter.trim(text);
    const Shape shape = lines_.shape_of(text);
    grid_.pawns = builder_.has_pawns();
    if (check_labels_below(line, shape)) return input_.read_line().has_value();
    if (trimmed.starts_with("/*") || (trimmed == "#" && lines_.comment_follows_next_line())) return true;
    const auto is_symbol = [this](char32_t code) { return builder_.meaning(code) != Meaning::unknown; };
    const bool may_be_cells = !among(shape.symbols, word_cell) ||
                              (shape.inner_fields > 1 && shape.separator != Separator::spaces) ||
                              std::any_of(shape.symbols.begin(), shape.symbols.end(), is_symbol);
    const bool as_wide =
        may_be_cells &&
        std::cmp_equal(shape.symbols.size() - (shape.inner_fields > 1 ? grid_.layout.labels() : 0), builder_.columns());
    const std::optional<Label> label = label_of(trimmed.substr(0, trimmed.find_first_of(" \t,;|")));
    const bool has_next_label = grid_.layout.left_labels && LabelRun(grid_.left_labels).add(label);
    if (shape.is_row || as_wide || has_next_label || !is_wordy(text) || !is_title(text, lines_)) return false;
    if (!titled) require_no_same_grid_after(Line{text, line.number}.position_of(trimmed), "a line of text");
    return true;
}

std::optional<GridReader::Problem> GridReader::try_row(const Line& line) {
    const Layout& layout = grid_.layout;
    const auto refuse = [&line](const Cell& cell, std::string_view expected) {
        return Problem{line.position_of(cell.text),
                       fmt::format("found {}, expected {}", describe_cell(cell), expected)};
    };
    lines_.splitter.split(line.text, layout.separator, cells_);
    while (cells_.size() > std::max<std::size_t>(layout.end, 1) && cells_.back().blank()) cells_.pop_back();
    const auto margin = cells_.begin() + static_cast<std::ptrdiff_t>(std::min(layout.begin, cells_.size()));
    const auto stray = std::find_if(cells_.begin(), margin, [](const Cell& cell) { return !cell.blank(); });
    if (stray != margin) return refuse(*stray, "the margin that the other rows have");
    cells_.erase(cells_.begin(), margin);

    LabelRun left = grid_.left_labels;
    LabelRun right = grid_.right_labels;
    if (layout.left_labels && !cells_.empty()) {
        if (!left.add(label_of(cells_.front().text))) return refuse(cells_.front(), "the next row label");
        cells_.erase(cells_.begin());
    }
    if (layout.right_labels && !cells_.empty()) {
        if (!right.add(label_of(cells_.back().text))) return refuse(cells_.back(), "the next row label");
        cells_.pop_back();
    }
    const bool spaced = layout.separator == Separator::spaces || (cells_.size() == 1 && cells_[0].word()) ||
                        (layout.barred() && cells_.size() == 1 && !cells_[0].blank());
    lines_.splitter.fields_to_cells(cells_);
    if (std::optional<Refusal> refusal = builder_.add_row(cells_)) {
        return Problem{refusal->position_in(line, cells_, lines_.splitter.trim(line.text)), refusal->message};
    }
    grid_.digits = grid_.digits || is_digit(cells_.front().symbol);
    grid_.left_labels = left;
    grid_.right_labels = right;
    if (!spaced || layout.left_labels) return std::nullopt;
    const std::size_t first = cells_.front().text.data() - line.text.data();
    const std::size_t last = cells_.back().text.data() - line.text.data();
    note_spacing(line, line.text.substr(first, last + 1 - first), cells_.size());
    return std::nullopt;
}

void GridReader::add_blank_rows(std::int64_t count, std::size_t width) {
    cells_.assign(width, Cell{});
    for (std::int64_t row = 0; row < count && (!header_ || row < header_->rows); ++row) {
        if (const auto refusal = builder_.add_row(cells_)) fail({above.first_blank_line + row, 1}, refusal->message);
        grid_.blank_row = true;
    }
}

// Spaces are never cells, so without a symbol for empty cells they must be the same everywhere.
void GridReader::note_spacing(const Line& line, std::string_view cells, std::size_t count) {
    const std::size_t first = cells.find(' ');
    const std::size_t gap =
        first == std::string_view::npos ? 0 : std::min(cells.find_first_not_of(' ', first), cells.size()) - first;
    const std::pair spacing{cells.data() - line.text.data(),
                            gap == 0 ? 0 : std::count(cells.begin(), cells.end(), ' ')};
    if (!grid_.spacing) grid_.spacing = spacing;
    const bool even = spacing == grid_.spacing && std::cmp_equal(spacing.second, gap * (count - 1));
    if (!even && grid_.first_uneven_line == 0) grid_.first_uneven_line = line.number;
}

}  // namespace fewest::formats
