#include "formats/detect/line_judge.hpp"

#include <algorithm>
#include <utility>

#include "formats/detect/labels.hpp"
#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

bool could_label_row(const Cell& field) {
    const std::optional<Label> label = label_of(field.text);
    return label && (!label->lettered || label->value <= 26);
}

bool has_two_letters_in_a_row(std::string_view text) {
    for (bool after_letter = false; !text.empty();) {
        const bool letter = is_letter(take_character(text));
        if (letter && after_letter) return true;
        after_letter = letter;
    }
    return false;
}

bool is_markup(std::string_view text) {
    if (text.size() >= 6 && text.front() == '"' && text.back() == '"') text = text.substr(1, text.size() - 2);
    return text.starts_with("```") || (text.size() <= 5 && is_word(text.substr(0, 4), "SEP="));
}

}  // namespace

LineKind LineJudge::kind_of(std::string_view text) {
    const std::string_view trimmed = splitter_.trim(text);
    if (trimmed.empty()) {
        const bool only_tabs = !text.empty() && text.find_first_not_of('\t') == std::string_view::npos;
        return only_tabs ? LineKind::blank_cells : LineKind::empty;
    }
    if (is_markup(trimmed) && !splitter_.declared(trimmed.front())) return LineKind::empty;
    if (is_comment(trimmed)) return LineKind::comment;
    if (is_border(trimmed)) return LineKind::border;
    if ((trimmed.front() == '|' || trimmed.front() == ':') && is_table_rule(trimmed)) return LineKind::table_rule;
    for (std::string_view rest = trimmed; !rest.empty();) {
        const char32_t code = take_character(rest);
        if (!splitter_.is_gap(code) && !splitter_.is_separator(code)) return LineKind::text;
    }
    return LineKind::blank_cells;
}

LineKind LineJudge::kind_beside_bars(std::string_view text) {
    const std::string_view trimmed = splitter_.trim(text);
    if (trimmed.size() >= 3 && trimmed.find_first_not_of('-') == std::string_view::npos) return LineKind::border;
    return is_table_rule(trimmed) ? LineKind::table_rule : kind_of(text);
}

bool LineJudge::is_comment(std::string_view text) {
    if (text.starts_with("//")) return !splitter_.declared('/');
    if (text.starts_with("/*")) return !splitter_.declared('/') && text.find("*/", 2) == text.size() - 2;
    if (text.size() < 3 || text[0] != '#' || !is_space(first_character(text.substr(1)).code)) return false;
    splitter_.split_fields(text, fields_);
    const Cell& last = fields_.back();
    const bool numbering = fields_.size() == 2 && is_digit(first_character(text.substr(text.size() - 1)).code);
    if (numbering && builder_.meaning(last.symbol) == Meaning::unknown && !builder_.is_row(fields_)) return true;
    if (std::none_of(fields_.begin(), fields_.end(),
                     [](const Cell& field) { return field.word() && has_two_letters_in_a_row(field.text); })) {
        return false;
    }
    // "# K EE Q" is a row with a wall and a missing space.
    if (fields_.size() == 2) return true;
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t code = take_character(rest);
        if (is_letter(code) && builder_.meaning(code) == Meaning::unknown) return true;
    }
    return false;
}

bool LineJudge::is_border(std::string_view text) const {
    bool has_corner = false;
    bool has_stroke = false;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        if (splitter_.declared(code) && code != '-') return false;
        const bool drawn = is_box_drawing(code) && !is_vertical_bar(code);
        has_corner = has_corner || drawn || code == '+';
        has_stroke = has_stroke || drawn || code == '-' || code == '=';
        if (!drawn && !is_vertical_bar(code) && !is_space(code) && code != '+' && code != '-' && code != '=')
            return false;
    }
    // With --lit -, the plus is the other colour.
    return has_corner && has_stroke && !splitter_.declared('-');
}

bool LineJudge::is_table_rule(std::string_view text) {
    if (splitter_.split_inner_fields(text, fields_) != Separator::bar || fields_.empty()) return false;
    const auto is_stroke = [](const Cell& field) {
        return field.text.size() >= 2 && field.text.find_first_not_of("-:") == std::string_view::npos;
    };
    // "|---|" is a framed row of dashes.
    return std::all_of(fields_.begin(), fields_.end(), is_stroke) &&
           (fields_.size() > 1 || splitter_.has_mark(text, ':'));
}

RowShape LineJudge::shape_of(std::string_view text) {
    RowShape shape;
    shape.separator = splitter_.split_inner_fields(text, fields_);
    shape.fields = fields_.size();
    shape.words = std::count_if(fields_.begin(), fields_.end(), [](const Cell& field) { return field.word(); });
    shape.may_have_label = fields_.size() > 1 && could_label_row(fields_.front());
    const bool may_end_in_label = fields_.size() > 1 && could_label_row(fields_.back());

    const auto is_row_without = [&](std::size_t left, std::size_t right) {
        if (left + right >= fields_.size()) return false;
        cells_.assign(fields_.begin() + static_cast<std::ptrdiff_t>(left),
                      fields_.end() - static_cast<std::ptrdiff_t>(right));
        splitter_.fields_to_cells(cells_);
        return builder_.is_row(cells_);
    };
    const auto count_symbols = [this] {
        const auto is_symbol = [this](const Cell& cell) { return builder_.meaning(cell.symbol) != Meaning::unknown; };
        return static_cast<std::size_t>(std::count_if(cells_.begin(), cells_.end(), is_symbol));
    };
    cells_.clear();
    shape.valid = is_row_without(0, 0);
    shape.cells = cells_.size();
    shape.symbols = count_symbols();
    shape.valid = shape.valid || (shape.may_have_label && is_row_without(1, 0)) ||
                  (may_end_in_label && (is_row_without(0, 1) || (shape.may_have_label && is_row_without(1, 1))));
    shape.width = cells_.size();
    shape.labelled_cells = (shape.may_have_label || may_end_in_label) && 2 * count_symbols() >= cells_.size() &&
                           std::none_of(cells_.begin(), cells_.end(), [](const Cell& cell) { return cell.word(); });
    const bool only_labels =
        !fields_.empty() && could_label_row(fields_.front()) && fields_.front().text == fields_.back().text &&
        std::all_of(fields_.begin() + 1, fields_.end(),
                    [this](const Cell& field) { return field.blank() || &field == &fields_.back(); }) &&
        fields_.size() != 2;
    const bool has_blanks = shape.separator != Separator::spaces || splitter_.has_mark(text, '\t');
    if (!shape.valid && has_blanks && only_labels) {
        shape.labelled_cells = true;
        // Between commas, such a line may also be a padded header or title.
        shape.valid = shape.separator == Separator::bar;
    }
    shape.only_bits = shape.valid && std::all_of(cells_.begin(), cells_.end(), [this](const Cell& cell) {
                          return builder_.alphabet().is_numeral(cell.symbol) || cell.blank() ||
                                 splitter_.declared(cell.symbol) || builder_.meaning(cell.symbol) == Meaning::missing;
                      });
    return shape;
}

std::size_t LineJudge::column_labels(std::string_view text) {
    const Separator separator = splitter_.split_inner_fields(text, fields_);
    // "12 |  |  |" is a blank row with its label.
    if (separator == Separator::bar && fields_.size() == 1 && fields_.front().text == "12") return 0;
    // Labels inside a frame are one field.
    if (fields_.size() == 1 && fields_.front().word()) splitter_.split_fields(fields_.front().text, fields_);
    if (!fields_.empty() && fields_.front().text.starts_with('[')) return 0;
    const std::size_t count = count_column_labels(fields_);
    if (count == 0) return 0;
    splitter_.fields_to_cells(fields_);
    return builder_.is_row(fields_) ? 0 : count;
}

// One label may be a title, and "1 2" a header.
bool LineJudge::is_surely_column_labels(std::string_view text) {
    const std::size_t count = column_labels(text);
    return count > 2 || (count == 2 && text.find('1') == std::string_view::npos);
}

bool LineJudge::hash_leads_to_comment(TextInput& input) {
    const TextInput::Lookahead lookahead(input);
    std::optional<Line> line = input.read_line();
    if (!line || splitter_.trim(line->text) != "#") return false;
    line = input.read_line();
    return line && kind_of(line->text) == LineKind::comment;
}

NextRow LineJudge::row_after_next_line(TextInput& input) {
    const TextInput::Lookahead lookahead(input);
    input.read_line();
    NextRow next;
    const std::int64_t first = input.line_number();
    bool labels_seen = false;
    // The line before may be long, so the first is read however far it lies.
    while (!lookahead.far() || input.line_number() == first) {
        const std::optional<Line> line = input.read_line();
        if (!line) break;
        const LineKind kind = kind_of(line->text);
        const bool boxed_blanks = kind == LineKind::blank_cells && shape_of(line->text).separator == Separator::bar;
        if (kind == LineKind::empty || (kind == LineKind::blank_cells && !boxed_blanks)) {
            next.adjacent = false;
        } else if (kind == LineKind::text &&
                   (!is_surely_column_labels(line->text) || std::exchange(labels_seen, true))) {
            next.exists = true;
            next.shape = shape_of(line->text);
            next.length = count_characters(splitter_.trim(line->text));
            next.text = splitter_.trim(line->text).substr(0, 256);
            break;
        } else if (kind != LineKind::comment) {
            next.framed = true;
        }
    }
    return next;
}

}  // namespace fewest::formats
