#include "formats/grid/lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace fewest::formats {
namespace {

bool could_label_row(const Cell& field) {
    const std::optional<Label> label = label_of(field.text);
    return label && (!label->lettered || label->value <= 26);
}

bool is_markup(std::string_view text) {
    text = CellSplitter().make_cell(text).text;
    return text.starts_with("```") || (text.size() <= 5 && is_word(text.substr(0, 4), "sep="));
}

}  // namespace

bool is_wordy(std::string_view text) {
    std::u32string letters;
    return has_character(text, [&letters](char32_t code) {
        if (is_letter(code) && !among(letters, to_upper(code))) letters += to_upper(code);
        return letters.size() == 3;
    });
}

Cells Lines::fields_of(std::string_view text) const {
    Cells fields;
    splitter.split(text, splitter.separator_of(text), fields);
    return fields;
}

std::u32string Lines::symbols_in(std::span<const Cell> fields) const {
    Cells cells(fields.begin(), fields.end());
    splitter.fields_to_cells(cells);
    return symbols_of(cells);
}

LineKind Lines::kind_of(std::string_view text, bool beside_bars) const {
    const std::string_view trimmed = splitter.trim(text);
    if (trimmed.empty()) {
        // One tab before spaces is indentation.
        const std::size_t tabs = std::min(text.find_first_not_of('\t'), text.size());
        return tabs > (tabs < text.size() ? 1 : 0) ? LineKind::blanks : LineKind::empty;
    }
    if (is_markup(trimmed) && !splitter.declared(trimmed.front())) return LineKind::empty;
    if (is_comment(trimmed)) return LineKind::comment;
    const bool dashes = trimmed.size() >= 3 && trimmed.find_first_not_of('-') == std::string_view::npos;
    if (is_border(trimmed) || (beside_bars && dashes)) return LineKind::border;
    if ((beside_bars || among(U"|:", trimmed.front())) && is_table_rule(trimmed)) return LineKind::table_rule;
    const auto is_content = [this](char32_t code) {
        return splitter.declared(code) || !(splitter.is_gap(code) || among(U",;\"", code) || is_vertical_bar(code));
    };
    return has_character(trimmed, is_content) ? LineKind::text : LineKind::blanks;
}

// # is also a tile and a wall, so a word or a number that is no symbol must follow it.
bool Lines::is_comment(std::string_view text) const {
    if (text.starts_with("//")) return !splitter.declared('/');
    if (text.starts_with("/*")) return !splitter.declared('/') && text.find("*/", 2) == text.size() - 2;
    if (text.size() < 3 || text[0] != '#' || !is_space(first_character(text.substr(1)).code)) return false;
    const auto is_strange = [this](char32_t code) { return builder.meaning(code) == Meaning::unknown; };
    const Cells fields = fields_of(text);
    if (fields.size() == 2 && is_digit(text.back()) && is_strange(fields[1].symbol)) {
        return !builder.is_row(symbols_of(fields));
    }
    bool after_letter = false;
    const auto ends_pair = [&](char32_t code) { return std::exchange(after_letter, is_letter(code)) && after_letter; };
    const auto is_strange_letter = [&](char32_t code) { return is_letter(code) && is_strange(code); };
    return has_character(text, ends_pair) && !builder.is_row(symbols_of(fields)) &&
           (fields.size() == 2 || has_character(text, is_strange_letter));
}

bool Lines::is_border(std::string_view text) const {
    const auto is_drawn = [](char32_t code) { return is_box_drawing(code) && !is_vertical_bar(code); };
    const auto is_other = [this](char32_t code) {
        return splitter.declared(code) || !(is_box_drawing(code) || is_space(code) || among(U"|+-=", code));
    };
    if (has_character(text, is_other) || splitter.declared('-')) return false;
    return has_character(text, is_drawn) || (text.find('+') != text.npos && text.find_first_of("-=") != text.npos);
}

bool Lines::is_table_rule(std::string_view text) const {
    if (splitter.separator_of(text) != Separator::bar) return false;
    const Cells all = fields_of(text);
    const std::span<const Cell> fields = without_blank_ends(all);
    const auto is_stroke = [](const Cell& field) {
        return field.word() && field.text.find_first_not_of("-:") == std::string_view::npos;
    };
    // "|---|" is a framed row of dashes.
    return std::all_of(fields.begin(), fields.end(), is_stroke) && (fields.size() > 1 || splitter.has_mark(text, ':'));
}

Shape Lines::shape_of(std::string_view text) const {
    const Cells all = fields_of(text);
    const std::span<const Cell> fields = without_blank_ends(all);
    Shape shape{.separator = splitter.separator_of(text), .fields = all.size(), .inner_fields = fields.size()};
    if (fields.empty()) return shape;
    shape.indent = shape.separator == Separator::spaces ? fields[0].text.data() - text.data() : &fields[0] - &all[0];
    // Labels inside a frame are one field.
    const Cells words = fields.size() == 1 && fields[0].word() ? fields_of(fields[0].text) : Cells();
    const bool beside_frame =
        shape.separator == Separator::bar && fields.size() == 1 && (shape.indent != 1 || all.size() > 3);
    if (!beside_frame) shape.labels = column_labels_in(words.size() > 1 ? words : fields);
    for (const auto& [left, right] :
         std::array<std::pair<std::size_t, std::size_t>, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}) {
        if ((left > 0 && !could_label_row(fields.front())) || (right > 0 && !could_label_row(fields.back()))) continue;
        if (left + right > fields.size()) continue;
        std::u32string symbols = symbols_in(fields.subspan(left, fields.size() - left - right));
        // Between bars, a row of blank cells has nothing but its labels.
        shape.is_row = symbols.empty() ? shape.separator == Separator::bar : builder.is_row(symbols);
        if (shape.is_row || left + right == 0) shape.symbols = std::move(symbols);
        shape.left_label = shape.is_row && left > 0;
        shape.right_label = shape.is_row && right > 0;
        if (shape.is_row) break;
    }
    return shape;
}

std::optional<NextRow> Lines::row_after_next_line() {
    const TextInput::Lookahead lookahead(input);
    input.read_line();
    NextRow next;
    // The line before may be long, so the first is read however far it lies.
    for (bool first = true; std::exchange(first, false) || !lookahead.far();) {
        const std::optional<Line> line = input.read_line();
        if (!line) break;
        const bool barred = splitter.separator_of(line->text) == Separator::bar;
        const LineKind kind = kind_of(line->text, barred);
        if (kind == LineKind::text) {
            next.shape = shape_of(line->text);
            next.text = splitter.trim(line->text).substr(0, 256);
            return next;
        }
        const bool is_gap = kind == LineKind::empty || (kind == LineKind::blanks && !barred);
        next.adjacent = next.adjacent && !is_gap;
        next.framed = next.framed || (!is_gap && kind != LineKind::comment);
    }
    return std::nullopt;
}

bool Lines::comment_follows_next_line() {
    const TextInput::Lookahead lookahead(input);
    input.read_line();
    const std::optional<Line> line = input.read_line();
    return line && kind_of(line->text) == LineKind::comment;
}

}  // namespace fewest::formats
