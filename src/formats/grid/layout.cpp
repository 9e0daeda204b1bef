#include "formats/grid/layout.hpp"

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

namespace fewest::formats {
namespace {

class Survey {
public:
    Survey(Lines& lines, const std::optional<Header>& header, const LeadIn& above)
        : lines_(lines), header_(header), above_(above), first_line_(lines.input.line_number()) {}

    Layout choose(bool spelled_out_before) {
        gather();
        // Blank lines part boards if there is a symbol for empty cells, so at first only the rows above one count.
        measure(header_ || layout_.barred() ? rows_.size() : rows_above_blanks_);
        choose_labels();
        layout_.spelled_out = std::any_of(rows_.begin(), rows_.end(), [this](const Cells& row) {
            return spells_out(slice(row, layout_.begin + (layout_.left_labels ? 1 : 0),
                                    layout_.right_labels ? layout_.end - 1 : row.size()));
        });
        if (layout_.barred()) {
            choose_frame();
        } else {
            choose_margins(spelled_out_before);
        }
        return layout_;
    }

private:
    static std::span<const Cell> slice(std::span<const Cell> row, std::size_t begin, std::size_t end) {
        end = std::min(end, row.size());
        return begin < end ? row.subspan(begin, end - begin) : std::span<const Cell>();
    }

    // A word is a whole row, and those have no blank cells.
    [[nodiscard]] bool spells_out(std::span<const Cell> cells) const {
        return std::any_of(cells.begin(), cells.end(), [this](const Cell& cell) {
            if (cell.word()) return decimal_in(cell.text) != 1.0;
            return !cell.blank() && lines_.builder.meaning(cell.symbol) == Meaning::empty;
        });
    }

    [[nodiscard]] std::int64_t blank_rows_above() const {
        const bool alike = above_.blanks.separator == layout_.separator && above_.blanks.fields == layout_.fields;
        return alike ? above_.blank_rows : 0;
    }

    void gather() {
        const TextInput::Lookahead lookahead(lines_.input);
        constexpr std::size_t rows_that_show_labels = 3;
        while (const std::optional<Line> line = lines_.input.read_line()) {
            if (rows_.empty()) layout_.separator = lines_.splitter.separator_of(line->text);
            const std::size_t rows_before = rows_.size();
            if (!take(*line) || (layout_.fields == 1 && !rows_.empty())) break;
            if (lookahead.far() && (rows_.size() == rows_before || rows_.size() >= rows_that_show_labels)) break;
            const bool blanks_count = header_ && (layout_.barred() || (!spelled_so_far_ && fills_header()));
            const std::int64_t rows = std::ssize(rows_) + (blanks_count ? blank_rows_ + blank_rows_above() : 0);
            if (header_ && rows >= header_->rows) break;
        }
    }

    [[nodiscard]] bool fills_header() const { return header_ && std::cmp_equal(layout_.fields, header_->columns); }

    /// False if the grid ends here.
    bool take(const Line& line) {
        const LineKind kind = rows_.empty() ? LineKind::text : lines_.kind_of(line.text, layout_.barred());
        const bool after_border = std::exchange(after_border_, kind == LineKind::border);
        if (kind == LineKind::border) return header_ || (layout_.barred() && !after_border);
        if (kind != LineKind::text && kind != LineKind::blanks) return header_ || kind == LineKind::table_rule;
        Cells fields;
        lines_.splitter.split(texts_.emplace_back(line.text), layout_.separator, fields);
        if (kind == LineKind::blanks) {
            if (fields.size() != layout_.fields || (spelled_so_far_ && !layout_.barred())) return header_.has_value();
            return ++blank_rows_ > 0;
        }
        if (!header_ && !rows_.empty()) {
            const Shape shape = lines_.shape_of(line.text);
            const bool has_label = fields.size() == layout_.fields && fields.size() > 1 && decimal_in(fields[0].text);
            if (shape.is_labels() || (!shape.is_row && !has_label && (shape.labels.lettered || is_wordy(line.text))))
                return false;
        }
        if (line.number == first_line_ + (above_.labels.count > 0 || above_.blank_rows > 0 ? 0 : 1)) {
            if (line.text.find_first_not_of("|- ") == std::string_view::npos) dashes_line_ = line.number;
        }
        if (line.number != dashes_line_) other_dashes_ = other_dashes_ || line.text.find('-') != std::string_view::npos;
        spelled_so_far_ = spelled_so_far_ || spells_out(fields);
        layout_.fields = std::max(layout_.fields, fields.size());
        rows_.push_back(std::move(fields));
        if (blank_rows_ == 0) rows_above_blanks_ = rows_.size();
        return true;
    }

    // Finds the fields that some of the first rows fill.
    void measure(std::size_t count) {
        measured_ = std::span(rows_).first(count);
        layout_.begin = layout_.fields;
        layout_.end = 0;
        std::size_t filled = 0;
        for (const Cells& row : measured_) {
            const std::span<const Cell> inner = without_blank_ends(row);
            const auto first = static_cast<std::size_t>(inner.data() - row.data());
            layout_.begin = std::min(layout_.begin, first);
            layout_.end = std::max(layout_.end, first + inner.size());
            filled += std::count_if(inner.begin(), inner.end(), [](const Cell& cell) { return !cell.blank(); });
        }
        solid_ = filled == count * (layout_.end - layout_.begin);
    }

    [[nodiscard]] bool counts(std::size_t field, bool on_the_left) const {
        LabelRun run;
        for (const Cells& row : measured_) run.add(field < row.size() ? label_of(row[field].text) : std::nullopt);
        if (measured_.size() > 1) return run.last().lettered ? run.whole() : run.counts();
        // One row alone may have a typo there.
        return run.whole() && (above_.labels.count > 0 || (!run.last().lettered && (on_the_left || layout_.barred())));
    }

    [[nodiscard]] bool reads_without(bool left, bool right) const {
        const std::size_t begin = layout_.begin + (left ? 1 : 0);
        const std::size_t end = layout_.end - (right ? 1 : 0);
        if (above_.labels.count > 0 && end > begin + above_.labels.count) return false;
        return std::all_of(measured_.begin(), measured_.end(), [&](const Cells& row) {
            const std::span<const Cell> cells = without_blank_ends(slice(row, begin, end));
            return cells.empty() || lines_.builder.is_row(lines_.symbols_in(cells));
        });
    }

    // An edge that counts is labels only if the rows do not read with it. If nothing reads, the error is inside.
    void choose_labels() {
        const bool left = layout_.begin + 1 < layout_.fields && counts(layout_.begin, true);
        const bool right = layout_.end > 1 && counts(layout_.end - 1, false);
        const bool left_is_sure = left && above_.corner;
        if ((!left && !right) || (!left_is_sure && reads_without(false, false))) return;
        layout_.left_labels = left;
        layout_.right_labels = right && !(left && reads_without(true, false));
        if (left && layout_.right_labels && !left_is_sure) layout_.left_labels = !reads_without(false, true);
    }

    void choose_frame() {
        const bool left_bar = layout_.begin > 0;
        const bool right_bar = layout_.end < layout_.fields;
        // Without bars at both sides, a blank column at one side is cells.
        const bool framed =
            layout_.spelled_out || ((left_bar || layout_.left_labels) && (right_bar || layout_.right_labels));
        if (!layout_.left_labels) layout_.begin = framed && left_bar ? 1 : 0;
        if (!layout_.right_labels) layout_.end = layout_.fields - (framed && right_bar ? 1 : 0);
        layout_.blank_rows = true;
        const auto has_empty = [this](const Cells& row) { return spells_out(row); };
        const bool other_empties = !solid_ || std::count_if(rows_.begin(), rows_.end(), has_empty) > 1;
        if (!other_dashes_ && other_empties && above_.borders == 0 && !header_) layout_.rule_line = dashes_line_;
    }

    // Blank cells around the rows are padding if empty cells have a symbol, and otherwise cells.
    void choose_margins(bool spelled_out_before) {
        const std::size_t width = header_ ? static_cast<std::size_t>(header_->columns) : above_.labels.count;
        const std::size_t wanted = width == 0 ? 0 : width + layout_.labels();
        if (layout_.labels() == 0 && !layout_.spelled_out) measure(rows_.size());
        const bool padded = layout_.spelled_out || (solid_ && layout_.labels() == 0 && !fills_header() &&
                                                    (spelled_out_before || layout_.end - layout_.begin == wanted));
        if (padded || layout_.fields == 1 || layout_.separator == Separator::spaces) {
            layout_.blank_rows = !layout_.spelled_out && layout_.fields == 1;
            return;
        }
        const bool has_blanks = layout_.end - layout_.begin < layout_.fields || blank_rows_ + blank_rows_above() > 0;
        if (solid_ && has_blanks && wanted + layout_.labels() == 0 && lines_.builder.puzzle() == Puzzle::taps) {
            fail({first_line_, 1},
                 "found blank cells around a block of black tiles, expected a symbol such as 0 or '.' for white "
                 "tiles, or a header with the size: blanks may be tiles or padding");
        }
        if (!layout_.left_labels) layout_.begin = 0;
        if (!layout_.right_labels) layout_.end = wanted > 0 ? layout_.begin + wanted : layout_.fields;
        layout_.blank_rows = layout_.labels() == 0 && (!header_ || fills_header());
    }

    Lines& lines_;
    const std::optional<Header>& header_;
    const LeadIn& above_;
    const std::int64_t first_line_;
    Layout layout_;
    /// The rows with a symbol in them, as pieces of these texts.
    std::deque<std::string> texts_;
    std::vector<Cells> rows_;
    std::span<const Cells> measured_;
    std::size_t rows_above_blanks_ = 0;
    std::int64_t blank_rows_ = 0;
    /// A second line of nothing but dashes, and whether another line has one.
    std::int64_t dashes_line_ = 0;
    bool other_dashes_ = false;
    bool spelled_so_far_ = false;
    /// Whether the symbols fill a rectangle.
    bool solid_ = false;
    bool after_border_ = false;
};

}  // namespace

Layout choose_layout(Lines& lines, const std::optional<Header>& header, const LeadIn& above, bool spelled_out_before) {
    return Survey(lines, header, above).choose(spelled_out_before);
}

}  // namespace fewest::formats
