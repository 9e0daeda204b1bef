#include "formats/grid/headers.hpp"

#include <algorithm>

namespace fewest::formats {
namespace {

// The words of a line that a spreadsheet may have padded. They are the same whatever --lit and --holes name.
Cells padded_words(std::string_view text) {
    const CellSplitter splitter;
    Cells fields;
    if (text.size() > most_cells * 4 || splitter.separator_of(text) >= Separator::bar) return fields;
    splitter.split(text, splitter.separator_of(text), fields);
    const std::span<const Cell> inner = without_blank_ends(fields);
    Cells words(inner.begin(), inner.end());
    if (words.size() == 1) splitter.split(words[0].text, splitter.separator_of(words[0].text), words);
    return words;
}

// The number of lines up to the next gap or title, if they are boards with headers from the next line on. Otherwise 0.
std::int64_t count_headed_lines(Lines& lines) {
    const TextInput::Lookahead lookahead(lines.input);
    std::int64_t count = 0;
    std::int64_t rows_left = 0;
    while (const std::optional<Line> line = lookahead.far() ? std::nullopt : lines.input.read_line()) {
        const bool is_text = lines.kind_of(line->text) == LineKind::text;
        if (!is_text && rows_left > 0) continue;
        const std::optional<SizeLine> size = size_line_of(line->text);
        if (!is_text || (!size && !lines.shape_of(line->text).is_row)) break;
        ++count;
        if (rows_left-- > 0) continue;
        if (size && size->is_zero()) return count;
        if (!size || size->values[0] == 0 || size->values[1] == 0) return 0;
        rows_left = size->values[0];
    }
    return rows_left == 0 ? count : 0;
}

}  // namespace

std::optional<SizeLine> size_line_of(std::string_view text) {
    SizeLine size;
    for (const Cell& word : padded_words(text)) {
        std::string_view rest = word.text;
        const std::int64_t number = take_number(rest);
        if (number < 0 || !rest.empty() || size.count == 2) return std::nullopt;
        if (size.count == 0) size.start = word.text;
        size.values[1] = size.values[size.count++] = number;
        size.leading_zero = size.leading_zero || (word.word() && word.text.starts_with('0'));
    }
    return size.count > 0 ? std::optional(size) : std::nullopt;
}

bool is_keyword(std::string_view text, std::string_view keyword) {
    const Cells words = padded_words(text);
    return words.size() == 1 && is_word(words[0].text, keyword);
}

bool is_header(const SizeLine& size, const Shape& shape, bool after_headed_board, Lines& lines) {
    const auto is_strange = [&lines](char32_t code) { return lines.builder.meaning(code) == Meaning::unknown; };
    if (!shape.is_row || std::any_of(shape.symbols.begin(), shape.symbols.end(), is_strange)) return true;
    const std::optional<NextRow> next = lines.row_after_next_line();
    const auto [rows, columns] = size.values;
    const bool may_have_label = next && next->shape.left_label && std::ssize(next->shape.symbols) != columns;
    if (!shape.is_bare_row() && !may_have_label) return true;
    if (!next || size.leading_zero || rows == 0) return false;
    if (next->shape.is_row && !lines.builder.is_row(shape.symbols + next->shape.symbols)) return true;
    if (std::ssize(next->shape.symbols) != columns) return false;
    const bool same_fields = shape.fields == next->shape.fields;
    if (after_headed_board || !same_fields || (shape.fields == 1 && std::ssize(shape.symbols) != columns)) return true;

    const std::int64_t count = count_headed_lines(lines);
    if (count == 0 || shape.inner_fields != next->shape.inner_fields) return count > 0;
    const Position position{lines.input.line_number(), 1};
    const std::optional<Size>& wanted = lines.builder.wanted_size();
    if (!wanted) {
        fail(position,
             "found a line that is as good a header as a row, expected --size {}x{} if it is a header, or --size {}x{} "
             "if it is a row",
             rows, columns, count, columns);
    }
    const bool is_wanted = wanted->rows == rows && wanted->columns == columns;
    if (is_wanted && count % rows == 0) {
        fail(position,
             "found a line that is as good a header as a row even under --size, expected no headers, and "
             "each board on one line with / after each row");
    }
    return is_wanted;
}

}  // namespace fewest::formats
