#include "formats/forms/grid_reader.hpp"

#include <algorithm>
#include <utility>

#include "formats/detect/headers.hpp"
#include "formats/detect/titles.hpp"
#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

constexpr std::string_view quoted_blank = "\"\"";

}  // namespace

void GridReader::note(const Line& line, LineKind kind) {
    LeadIn& lead_in = context_.lead_in;
    if (kind == LineKind::empty && !context_.header) forget_notes();
    lead_in.after_border = kind == LineKind::border;
    lead_in.border = lead_in.border || lead_in.after_border;
    // The heading of a table may be blank, and is no row then.
    if (kind == LineKind::table_rule) lead_in.blank_rows = 0;
    if (kind != LineKind::blank_cells) return;
    const Separator separator = splitter_.split_fields(line.text, cells_, line.text.front() == '\t');
    if (lead_in.blank_rows == 0 || separator != lead_in.blank_separator || cells_.size() != lead_in.blank_fields) {
        lead_in.blank_rows = 0;
        lead_in.blank_separator = separator;
        lead_in.blank_fields = cells_.size();
        lead_in.first_blank_line = line.number;
    }
    lead_in.quoted_blanks = splitter_.trim(line.text) == quoted_blank;
    ++lead_in.blank_rows;
}

void GridReader::note_column_labels(const Line& line, std::size_t count) {
    context_.lead_in.column_labels = count;
    context_.lead_in.labels_position = line.position_of(splitter_.trim(line.text));
    context_.lead_in.blank_rows = 0;
}

void GridReader::read_under(const Header& header) {
    builder_.start(header);
    forget_notes();
    context_.header = header;
    grid_ = {};
    read_lead_in();
    if (builder_.rows() == 0) read_rows();
    context_.header.reset();
    forget_notes();
}

void GridReader::read_bare(bool titled) {
    builder_.start(Position{input_.line_number(), 1});
    grid_ = {};
    grid_.titled = titled;
    read_rows();
    forget_notes();
}

void GridReader::read_sized() {
    const Size size = builder_.wanted_size().value_or(Size{});
    const Header header{size.rows, size.columns, {input_.line_number(), 1}, "", true};
    builder_.start(header);
    context_.header = header;
    grid_ = {};
    read_rows();
    context_.header.reset();
    forget_notes();
}

bool GridReader::read_blank_board() {
    const LeadIn lead_in = std::exchange(context_.lead_in, {});
    const bool boxed = lead_in.blank_separator == Separator::bar;
    const bool gap = lead_in.blank_separator == Separator::tab || (context_.spelled_out_before && !boxed);
    if (lead_in.blank_rows == 0 || gap || lead_in.blank_fields < (boxed ? 3 : 2)) return false;
    builder_.start(Position{lead_in.first_blank_line, 1});
    add_blank_rows(lead_in.blank_rows, lead_in.blank_fields - (boxed ? 2 : 0), lead_in.first_blank_line);
    return true;
}

void GridReader::read_lead_in() {
    const LeadIn& lead_in = context_.lead_in;
    const auto width = static_cast<std::size_t>(builder_.columns());
    while (const std::optional<Line> line = input_.peek_line()) {
        const LineKind kind = judge_.kind_of(line->text);
        if (kind == LineKind::text) {
            if (lead_in.column_labels > 0 || judge_.column_labels(line->text) != width) return;
            note_column_labels(*line, width);
        }
        note(*line, kind);
        input_.skip_line(*line);
        const bool as_wide = lead_in.blank_fields == width + (lead_in.blank_separator == Separator::bar ? 2 : 0);
        const bool spacing =
            lead_in.blank_separator == Separator::tab && (builder_.puzzle() == Puzzle::taps || width == 2);
        if (as_wide && !spacing && context_.header && lead_in.blank_rows == context_.header->rows) {
            return add_blank_rows(lead_in.blank_rows, width, lead_in.first_blank_line);
        }
    }
}

void GridReader::read_rows() {
    const Layout& layout = grid_.layout = survey_grid(input_, judge_, context_);
    const LeadIn& lead_in = context_.lead_in;
    if (layout.blank_rows && lead_in.blank_separator == layout.separator && lead_in.blank_fields == layout.fields &&
        layout.rule_line != input_.line_number() && !layout.left_labels && !layout.right_labels) {
        if (grid_.titled && lead_in.blank_rows > 0 && layout.separator != Separator::bar &&
            builder_.puzzle() == Puzzle::taps) {
            fail({lead_in.first_blank_line, 1},
                 "found blank cells under a title, expected a symbol such as 0 or '.' for white tiles, or a header "
                 "with the size: they may be a row or a gap");
        }
        add_blank_rows(lead_in.blank_rows, layout.end - layout.begin, lead_in.first_blank_line);
        grid_.after_border = lead_in.after_border;
    }
    if (lead_in.quoted_blanks && judge_.shape_of(input_.peek_line_start(256)).cells == 1) {
        add_blank_rows(lead_in.blank_rows, 1, lead_in.first_blank_line);
    }
    while (!context_.header || builder_.rows() < context_.header->rows) {
        if (!context_.header && builder_.rows() > 0 && input_.bytes(1).starts_with('#') &&
            judge_.hash_leads_to_comment(input_))
            break;
        const std::optional<Line> line = input_.peek_line();
        if (!line && context_.header) fail_short({input_.line_number(), 1}, "the end of the input");
        if (!line) break;
        const std::int64_t rows_before = builder_.rows();
        if (!try_plain_row(*line) && !read_line(*line)) break;
        input_.skip_line(*line);
        if (builder_.rows() == rows_before) continue;
        grid_.last_line = line->number;
        if (rows_before > 0) (grid_.after_border ? grid_.inner_border : grid_.rows_touch) = true;
        grid_.after_border = false;
    }
    check_whole_grid();
    give_notes();
    if (layout.spelled_out && layout.separator != Separator::spaces) context_.spelled_out_before = true;
}

bool GridReader::try_plain_row(const Line& line) {
    const Layout& layout = grid_.layout;
    if (layout.left_labels || layout.right_labels || layout.begin > 0 || layout.separator == Separator::bar)
        return false;
    const std::string_view text = layout.separator == Separator::tab ? line.text : splitter_.trim(line.text);
    if (!builder_.add_plain_row(text)) return false;
    grid_.digits = grid_.digits || is_digit(text.front());
    const Extent extent{text.data() - line.text.data(), std::ssize(text)};
    if (grid_.first_extent && extent != grid_.first_extent && grid_.first_uneven_line == 0) {
        grid_.first_uneven_line = line.number;
    }
    return true;
}

bool GridReader::read_line(const Line& line) {
    const bool barred = grid_.layout.separator == Separator::bar;
    if (line.number == grid_.layout.rule_line) return true;
    const LineKind kind = barred ? judge_.kind_beside_bars(line.text) : judge_.kind_of(line.text);
    if (kind == LineKind::text) return read_text(line);
    if (kind == LineKind::blank_cells) return read_blank_line(line);
    if (kind == LineKind::empty && context_.header && context_.header->from_options) {
        fail_short({line.number, 1}, "an empty line");
    }
    if (context_.header || kind == LineKind::table_rule) return true;
    if (kind == LineKind::border && barred) return !std::exchange(grid_.after_border, true);
    if (kind != LineKind::empty) require_no_same_grid_after(line, kind == LineKind::border ? "a border" : "a comment");
    return false;
}

bool GridReader::read_blank_line(const Line& line) {
    if (builder_.columns() == 1 && splitter_.trim(line.text) == quoted_blank) {
        add_blank_rows(1, 1, line.number);
        return true;
    }
    const Layout& layout = grid_.layout;
    const Separator separator = splitter_.split_fields(line.text, cells_, layout.separator == Separator::tab);
    if (!layout.blank_rows || separator != layout.separator) return context_.header.has_value();
    if (const std::optional<Problem> problem = try_row(line)) fail(problem->position, problem->message);
    grid_.blank_row = true;
    return true;
}

bool GridReader::read_text(const Line& line) {
    const std::string_view text = splitter_.trim(line.text);
    if (context_.header && is_keyword(text, "END")) fail_short(line.position_of(text), "END");
    const std::optional<Problem> problem = try_row(line);
    if (!problem) return true;
    if (context_.header) {
        const bool next_header =
            is_keyword(text, "START") || (size_line_of(text) && judge_.shape_of(text).symbols == 0);
        if (next_header) fail_short(line.position_of(text), quote(text));
    } else if (builder_.rows() > 0 && ends_bare_grid(line)) {
        return false;
    }
    fail(problem->position, problem->message);
}

// For a line that is no row: column labels under the grid, or the title of the next board.
bool GridReader::ends_bare_grid(const Line& line) {
    const std::string_view text = splitter_.trim(line.text);
    if (text.starts_with("/*")) return true;
    const bool labelled = grid_.layout.left_labels || grid_.layout.right_labels;
    if (const std::size_t labels = judge_.column_labels(text); labels > (labelled ? 0U : 1U)) {
        require_label_count(labels, line.position_of(text));
        input_.skip_line(line);
        return true;
    }
    const RowShape shape = judge_.shape_of(text);
    const bool could_be_cells = labelled ? shape.labelled_cells : shape.fields == 1 || shape.symbols > 0;
    const bool as_wide = std::cmp_equal(labelled ? shape.width : shape.cells, builder_.columns());
    if (shape.valid || !is_wordy(text) || (could_be_cells && as_wide)) return false;
    const std::string copy(line.text);
    if (!is_title(judge_, copy, judge_.row_after_next_line(input_))) return false;
    require_no_same_grid_after({copy, line.number}, "a line of text");
    return true;
}

std::optional<GridReader::Problem> GridReader::try_row(const Line& line) {
    const Layout& layout = grid_.layout;
    splitter_.split_fields(line.text, cells_, layout.separator == Separator::tab);
    while (cells_.size() > std::max<std::size_t>(layout.end, 1) && cells_.back().blank()) cells_.pop_back();
    const std::size_t margin = std::min(layout.begin, leading_blanks(cells_));
    if (margin < layout.begin && margin < cells_.size()) {
        return Problem{line.position_of(cells_[margin].text),
                       "found " + describe_cell(cells_[margin]) + ", expected the margin that the other rows have"};
    }
    cells_.erase(cells_.begin(), cells_.begin() + static_cast<std::ptrdiff_t>(margin));

    LabelRun left = grid_.left_labels;
    LabelRun right = grid_.right_labels;
    if (auto problem = layout.left_labels ? drop_label(line, true, left) : std::nullopt) return problem;
    if (auto problem = layout.right_labels ? drop_label(line, false, right) : std::nullopt) return problem;
    const bool spaced =
        layout.separator == Separator::spaces || (layout.separator == Separator::bar && cells_.size() == 1);
    splitter_.fields_to_cells(cells_);
    if (std::optional<Refusal> refusal = builder_.add_row(cells_)) {
        const std::string_view text = splitter_.trim(line.text);
        const std::string_view place =
            refusal->cell < cells_.size() ? cells_[refusal->cell].text : text.substr(text.size());
        return Problem{line.position_of(place), std::move(refusal->message)};
    }
    grid_.digits = grid_.digits ||
                   std::any_of(cells_.begin(), cells_.end(), [](const Cell& cell) { return is_digit(cell.symbol); });
    grid_.left_labels = left;
    grid_.right_labels = right;
    grid_.only_dashes = grid_.only_dashes &&
                        std::all_of(cells_.begin(), cells_.end(), [](const Cell& cell) { return cell.symbol == '-'; });
    if (spaced && !layout.left_labels) note_spacing(line);
    return std::nullopt;
}

std::optional<GridReader::Problem> GridReader::drop_label(const Line& line, bool left, LabelRun& run) {
    if (cells_.empty()) return std::nullopt;
    const auto cell = left ? cells_.begin() : cells_.end() - 1;
    if (!run.add(label_of(cell->text))) {
        return Problem{line.position_of(cell->text), "found " + describe_cell(*cell) + ", expected the next row label"};
    }
    cells_.erase(cell);
    return std::nullopt;
}

void GridReader::add_blank_rows(std::int64_t count, std::size_t width, std::int64_t line) {
    cells_.assign(width, Cell{});
    for (std::int64_t row = 0; row < count && (!context_.header || row < context_.header->rows); ++row) {
        if (const std::optional<Refusal> refusal = builder_.add_row(cells_)) fail({line + row, 1}, refusal->message);
        grid_.blank_row = true;
    }
}

void GridReader::note_spacing(const Line& line) {
    const auto gap_before = [this](std::size_t index) {
        return cells_[index].text.data() - (cells_[index - 1].text.data() + cells_[index - 1].text.size());
    };
    Extent extent{cells_.front().text.data() - line.text.data(), std::ssize(cells_)};
    bool even = true;
    for (std::size_t index = 1; index < cells_.size(); ++index) {
        extent.size += gap_before(index);
        even = even && gap_before(index) == gap_before(1);
    }
    if (!grid_.first_extent) grid_.first_extent = extent;
    if (!(even && extent == grid_.first_extent) && grid_.first_uneven_line == 0) grid_.first_uneven_line = line.number;
}

}  // namespace fewest::formats
