#include "formats/detect/grid_layout.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "formats/detect/labels.hpp"

namespace fewest::formats {
namespace {

struct Range {
    std::size_t least = std::numeric_limits<std::size_t>::max();
    std::size_t most = 0;

    void add(std::size_t value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    [[nodiscard]] bool constant() const { return least == most; }
};

/// The first or the last field of each row.
struct Edge {
    LabelRun run;
    Range index;
    bool has_no_symbol = false;
    bool declared = false;
};

/// What the rows with a symbol in them have in common.
struct RowFacts {
    Separator separator = Separator::spaces;
    std::int64_t rows = 0;
    std::int64_t blank_rows = 0;
    Range fields;
    Range filled_fields;
    Edge left;
    Edge right;
    bool inner_blanks = false;
    bool empty_symbol = false;
    /// Some cell is neither a digit nor empty, so a 0 or 1 beside it is no cell.
    bool lettered = false;
    bool only_ones = true;
    std::size_t bits = 0;
    std::int64_t dash_rows = 0;
    std::int64_t second_line_of_dashes = 0;
    bool other_empty_symbol = false;

    /// Whether the symbols fill a rectangle.
    [[nodiscard]] bool solid() const { return !inner_blanks && left.index.constant() && right.index.constant(); }
};

class Survey {
public:
    Survey(TextInput& input, LineJudge& judge, const GridContext& context, bool at_tabs)
        : input_(input), judge_(judge), builder_(judge.builder()), context_(context), at_tabs_(at_tabs) {}

    Layout run() {
        const TextInput::Lookahead lookahead(input_);
        constexpr int rows_that_show_labels = 3;
        while (!complete()) {
            const std::optional<Line> line = input_.read_line();
            const std::int64_t rows_before = facts_.rows;
            if (!line || !look_at(*line)) break;
            if (lookahead.far() && (facts_.rows == rows_before || facts_.rows >= rows_that_show_labels)) break;
        }
        return layout();
    }

private:
    [[nodiscard]] bool barred() const { return facts_.separator == Separator::bar; }
    [[nodiscard]] bool spelled_out() const {
        return facts_.empty_symbol || (context_.spelled_out_before && facts_.solid());
    }
    [[nodiscard]] std::size_t wanted_width() const {
        return context_.header ? static_cast<std::size_t>(context_.header->columns) : context_.lead_in.column_labels;
    }
    /// Under a header, blank cells are certain where they make up its width.
    [[nodiscard]] bool blanks_fit_header() const {
        return context_.header && !facts_.empty_symbol && facts_.fields.most == wanted_width();
    }
    [[nodiscard]] std::int64_t blank_rows_above() const {
        const LeadIn& lead_in = context_.lead_in;
        const bool alike = lead_in.blank_separator == facts_.separator && lead_in.blank_fields == facts_.fields.most;
        return alike ? lead_in.blank_rows : 0;
    }

    [[nodiscard]] bool complete() const {
        if (facts_.rows == 0) return false;
        if (facts_.fields.most == 1 || (at_tabs_ && facts_.empty_symbol)) return true;
        const std::int64_t blank_rows = barred() || blanks_fit_header() ? facts_.blank_rows + blank_rows_above() : 0;
        return context_.header && facts_.rows + blank_rows >= context_.header->rows;
    }

    /// False if the grid ends here.
    bool look_at(const Line& line) {
        const bool headed = context_.header.has_value();
        const LineKind kind = barred() ? judge_.kind_beside_bars(line.text) : judge_.kind_of(line.text);
        const bool after_border = std::exchange(after_border_, kind == LineKind::border);
        if (kind == LineKind::border) return headed || (barred() && !after_border);
        if (kind == LineKind::table_rule) return true;
        if (kind == LineKind::empty || kind == LineKind::comment) return headed;

        const Separator separator = builder_.splitter().split_fields(line.text, fields_, at_tabs_);
        if (kind == LineKind::blank_cells || leading_blanks(fields_) == fields_.size()) {
            const bool alike = separator == facts_.separator && fields_.size() == facts_.fields.most;
            if (!alike || (!headed && !barred() && spelled_out())) return headed;
            if (!before_blank_row_) before_blank_row_ = facts_;
            ++facts_.blank_rows;
            return true;
        }
        if (facts_.rows == 0) {
            facts_.separator = separator;
            spaces_too_ = line.text.find(' ') != std::string_view::npos;
        } else if (!headed) {
            // A row with a typo still has its label; a title or column labels end the grid.
            const RowShape shape = judge_.shape_of(line.text);
            const Cell& last = fields_[fields_.size() - 1 - trailing_blanks(fields_)];
            const bool next_label = LabelRun(facts_.left.run).add(label_of(fields_[leading_blanks(fields_)].text)) ||
                                    (shape.valid && LabelRun(facts_.right.run).add(label_of(last.text)));
            const bool labels =
                judge_.column_labels(line.text) > 0 && !((shape.valid || shape.labelled_cells) && next_label);
            const bool prose =
                !shape.valid && !shape.labelled_cells && (shape.words > 0 || 2 * shape.symbols < shape.cells);
            if (labels || prose) return false;
        }
        add_row(line.number);
        if (headed || barred() || !facts_.empty_symbol || !before_blank_row_) return true;
        // The blank row was a gap after all, and this row belongs to another board.
        facts_ = *before_blank_row_;
        facts_.empty_symbol = true;
        return false;
    }

    void add_edge(Edge& edge, std::size_t index) const {
        edge.index.add(index);
        edge.run.add(label_of(fields_[index].text));
        edge.has_no_symbol = edge.has_no_symbol || builder_.meaning(fields_[index].symbol) == Meaning::unknown;
        edge.declared = edge.declared || builder_.splitter().declared(fields_[index].symbol);
    }

    void add_row(std::int64_t line_number) {
        const std::size_t first = leading_blanks(fields_);
        const std::size_t last = fields_.size() - 1 - trailing_blanks(fields_);
        if (first < last) std::for_each(fields_.begin(), fields_.end(), read_decimal);
        ++facts_.rows;
        facts_.fields.add(fields_.size());
        facts_.filled_fields.add(last + 1 - first);
        add_edge(facts_.left, first);
        add_edge(facts_.right, last);
        std::size_t dashes = 0;
        for (std::size_t index = first; index <= last; ++index) {
            const Cell& field = fields_[index];
            const Meaning meaning = builder_.meaning(field.symbol);
            const bool numeral = builder_.alphabet().is_numeral(field.symbol);
            const bool is_label = first < last && (index == first || index == last) && label_of(field.text);
            // A word that is no label is a whole row, and those have no blank cells.
            const bool whole_row = field.word() && !is_label;
            const bool empty_symbol = whole_row || (meaning == Meaning::empty && !field.blank());
            facts_.inner_blanks = facts_.inner_blanks || field.blank();
            facts_.empty_symbol = facts_.empty_symbol || empty_symbol;
            facts_.other_empty_symbol = facts_.other_empty_symbol || (meaning == Meaning::empty && field.symbol != '-');
            facts_.lettered = facts_.lettered || whole_row || (meaning == Meaning::filled && !numeral);
            facts_.only_ones = facts_.only_ones && (field.symbol == '1' || field.symbol == true_cell);
            facts_.bits += numeral ? 1 : 0;
            dashes += field.symbol == '-' ? 1 : 0;
        }
        facts_.dash_rows += dashes > 0 ? 1 : 0;
        const std::int64_t second = context_.lead_in.column_labels > 0 || blank_rows_above() > 0 ? 1 : 2;
        if (facts_.rows == second && dashes == last + 1 - first) facts_.second_line_of_dashes = line_number;
    }

    /// `others` is the number of labels that the other side has.
    [[nodiscard]] bool has_labels(const Edge& edge, std::size_t others, bool may_be_alone) const {
        const bool counts = edge.run.last().lettered || facts_.rows == 1 ? edge.run.whole() : edge.run.counts();
        if (!counts || !edge.index.constant()) return false;
        const std::size_t labelled = context_.lead_in.column_labels;
        if (facts_.filled_fields.most <= 1 + others) {
            // The board has only blank cells, and they lie on one side of the label.
            const bool inner_side = (2 * edge.index.least + 1 < facts_.fields.least) == (&edge == &facts_.left);
            const bool has_cells = facts_.fields.least > others + (barred() ? 2 : 1);
            return inner_side && has_cells && (edge.has_no_symbol || labelled > 0);
        }
        // Column labels give the width, and what is left over must be a label.
        const std::size_t fields = facts_.rows == 1 && facts_.bits == 1 && edge.index.least == 0 && !barred()
                                       ? facts_.fields.most
                                       : facts_.filled_fields.most;
        if (labelled > (facts_.rows == 1 ? 0U : 1U) && fields > labelled + others) return true;
        if (facts_.rows == 1 && (!may_be_alone || edge.run.last().lettered)) return false;
        if (facts_.rows == 1 && edge.run.last().value == 0 && builder_.puzzle() == Puzzle::removals) return false;
        return edge.has_no_symbol || (facts_.lettered && !edge.declared);
    }

    // Blank cells around a solid block are padding, or else cells. Where that changes the answer, it is an error.
    [[nodiscard]] bool blanks_are_padding(const Layout& layout) const {
        if (facts_.separator == Separator::spaces) return true;
        if (blanks_fit_header()) return false;
        if (spelled_out() || (facts_.solid() && facts_.filled_fields.most == wanted_width() && !layout.left_labels))
            return true;
        if (!facts_.solid() || wanted_width() > 0 || layout.left_labels) return false;
        const std::size_t margins = facts_.fields.most - facts_.filled_fields.most;
        const bool blank_rows = facts_.blank_rows + blank_rows_above() > 0;
        const bool tiles = builder_.puzzle() == Puzzle::taps;
        // One tab at a side is indentation or trailing space.
        if (at_tabs_ && (spaces_too_ || (margins <= 1 && (!blank_rows || facts_.filled_fields.most == 1)))) return true;
        const bool both_sides = facts_.left.index.most > 0 && facts_.right.index.most + 1 < facts_.fields.most;
        if (at_tabs_ && tiles && !blank_rows && (!both_sides || facts_.filled_fields.most == 1)) return true;
        if (!tiles || (margins == 0 && !blank_rows)) return false;
        if (facts_.only_ones && margins == 1 && facts_.left.index.most == 0 && !blank_rows) return true;
        fail({first_line_, 1},
             "found blank cells around a block of black tiles, expected a symbol such as 0 or '.' for white "
             "tiles, or a header with the size: blanks may be tiles or padding");
    }

    [[nodiscard]] Layout layout() const {
        Layout layout;
        if (facts_.rows == 0) return layout;
        layout.separator = facts_.separator;
        layout.fields = facts_.fields.most;
        layout.left_labels = has_labels(facts_.left, 0, true);
        layout.right_labels = has_labels(facts_.right, layout.left_labels ? 1 : 0, layout.left_labels || barred());
        const std::size_t labels = (layout.left_labels ? 1 : 0) + (layout.right_labels ? 1 : 0);
        layout.end = layout.fields;
        if (barred()) {
            set_frame(layout);
        } else {
            layout.spelled_out = blanks_are_padding(layout);
            const bool all_wanted = wanted_width() + labels == layout.fields && !at_tabs_;
            if (layout.left_labels || (layout.spelled_out && !all_wanted)) layout.begin = facts_.left.index.least;
            if (layout.right_labels || (layout.spelled_out && !all_wanted)) {
                layout.end = facts_.right.index.most + 1;
            } else if (wanted_width() > 0) {
                layout.end = layout.begin + labels + wanted_width();
            }
            layout.blank_rows = !layout.spelled_out && labels == 0 && (!context_.header || blanks_fit_header());
        }
        return layout;
    }

    void set_frame(Layout& layout) const {
        bool left_bar = facts_.left.index.least > 0;
        bool right_bar = facts_.right.index.most + 1 < layout.fields;
        // Without outer bars, a blank column at one side is cells.
        const bool framed = (left_bar || layout.left_labels) && (right_bar || layout.right_labels);
        if (!framed && !facts_.empty_symbol) left_bar = right_bar = false;
        layout.begin = layout.left_labels ? facts_.left.index.least : left_bar ? 1 : 0;
        layout.end = layout.right_labels ? facts_.right.index.most + 1 : layout.fields - (right_bar ? 1 : 0);
        layout.blank_rows = true;
        const bool other_empties = facts_.other_empty_symbol || !facts_.solid() || facts_.blank_rows > 0;
        if (facts_.dash_rows == 1 && other_empties && !context_.lead_in.border && !context_.header) {
            layout.rule_line = facts_.second_line_of_dashes;
        }
    }

    TextInput& input_;
    LineJudge& judge_;
    const BoardBuilder& builder_;
    const GridContext& context_;
    const bool at_tabs_;
    const std::int64_t first_line_ = input_.line_number();
    Cells fields_;
    RowFacts facts_;
    std::optional<RowFacts> before_blank_row_;
    bool after_border_ = false;
    bool spaces_too_ = false;
};

}  // namespace

Layout survey_grid(TextInput& input, LineJudge& judge, const GridContext& context) {
    // Tabs are plain spacing, unless they are needed to count blank cells.
    const std::optional<Line> first = input.peek_line();
    if (first && judge.builder().splitter().has_mark(first->text, '\t')) {
        const Layout layout = Survey(input, judge, context, true).run();
        if (layout.separator == Separator::tab && !layout.spelled_out) return layout;
    }
    return Survey(input, judge, context, false).run();
}

}  // namespace fewest::formats
