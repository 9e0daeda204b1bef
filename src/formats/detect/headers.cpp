#include "formats/detect/headers.hpp"

#include <algorithm>

#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

// A header is read the same whatever --lit and --holes name.
bool is_padding(char32_t code) {
    return is_space(code) || is_invisible(code) || is_filler(code) || code == ',' || code == ';' || code == '"';
}

/// Returns how many cells the padding ends.
int skip_padding(std::string_view& text) {
    int cell_ends = 0;
    while (!text.empty() && is_padding(first_character(text).code)) {
        const char32_t code = take_character(text);
        cell_ends += code == ',' || code == ';' || code == '\t' ? 1 : 0;
    }
    return cell_ends;
}

bool has_leading_zero(std::string_view text) {
    for (std::size_t index = 0; index + 1 < text.size(); ++index) {
        if (text[index] == '0' && is_digit(text[index + 1]) && (index == 0 || !is_digit(text[index - 1]))) return true;
    }
    return false;
}

std::int64_t count_cell_ends(std::string_view text) {
    return std::count_if(text.begin(), text.end(),
                         [](char byte) { return byte == ',' || byte == ';' || byte == '\t'; });
}

// Counts, up to one too many, the lines after the header that could be rows of one grid with it.
std::int64_t count_like_rows(const SizeLine& size, std::string_view text, LineJudge& judge, TextInput& input) {
    const TextInput::Lookahead lookahead(input);
    input.read_line();
    std::int64_t count = 0;
    while (count <= size.values[0] && !lookahead.far()) {
        const std::optional<Line> line = input.read_line();
        if (!line) break;
        const bool is_text = judge.kind_of(line->text) == LineKind::text;
        const bool alike = !size.padded || count_cell_ends(line->text) == count_cell_ends(text);
        if (is_text && alike && judge.shape_of(line->text).valid) {
            ++count;
        } else if (is_text || count > 0) {
            break;
        }
    }
    return count;
}

}  // namespace

std::optional<SizeLine> size_line_of(std::string_view text) {
    SizeLine size;
    const std::string_view line = text;
    size.padded = skip_padding(text) > 0;
    size.indented = line.substr(0, line.size() - text.size()).find_first_of(",;") != std::string_view::npos;
    const char* const start = text.data();
    while (!text.empty()) {
        if (size.count > 0 && (text.starts_with("//") || (text.starts_with("/*") && text.ends_with("*/")))) break;
        const std::int64_t number = take_number(text);
        if (number < 0 || size.count == 2) return std::nullopt;
        size.values[1] = size.values[size.count++] = number;
        size.text = {start, static_cast<std::size_t>(text.data() - start)};
        const std::string_view before = text;
        const int cell_ends = skip_padding(text);
        size.padded = size.padded || cell_ends > (text.empty() ? 0 : 1);
        const std::string_view gap = before.substr(0, before.size() - text.size());
        if (!text.empty() &&
            std::count_if(gap.begin(), gap.end(), [](char byte) { return byte == ',' || byte == ';'; }) > 1) {
            return std::nullopt;
        }
    }
    return size.count > 0 ? std::optional(size) : std::nullopt;
}

bool is_keyword(std::string_view text, std::string_view keyword) {
    skip_padding(text);
    if (!is_word(text.substr(0, keyword.size()), keyword)) return false;
    text.remove_prefix(keyword.size());
    skip_padding(text);
    return text.empty() || text.starts_with("//");
}

NumbersAre role_of(const SizeLine& size, std::string_view text, LineJudge& judge, TextInput& input) {
    const RowShape own = judge.shape_of(text);
    const bool bits = std::all_of(size.text.begin(), size.text.end(), [&judge](unsigned char byte) {
        return !is_digit(byte) || judge.builder().alphabet().is_numeral(byte) ||
               judge.builder().splitter().declared(byte);
    });
    if (size.count == 1 && own.cells > 2 && judge.column_labels(text) > 0 && size.values[0] > 9999) {
        return NumbersAre::column_labels;
    }
    const NextRow next = judge.row_after_next_line(input);
    const auto columns = static_cast<std::size_t>(size.values[1]);
    const bool fits = next.shape.width == columns;

    // "1 2" over two labelled columns, or the ruler "123" over three.
    const bool counts = size.values[0] <= 1 && size.values[1] == size.values[0] + 1;
    const bool set_in = size.indented || size.text.data() != text.data();
    if (counts && next.shape.may_have_label && next.shape.fields == 3 && (set_in || !bits))
        return NumbersAre::column_labels;
    if (size.count == 1 && !fits && own.cells > 1 && judge.column_labels(text) == next.shape.width &&
        next.shape.valid) {
        return NumbersAre::column_labels;
    }

    if (!bits) {
        const bool typo =
            next.shape.only_bits && !fits && own.cells == next.shape.cells && 2 * own.symbols >= own.cells;
        return typo ? NumbersAre::row : NumbersAre::header;
    }
    if (!next.exists || size.indented || has_leading_zero(size.text)) return NumbersAre::row;
    if (next.shape.valid && !next.shape.only_bits) return NumbersAre::header;
    if (!fits || (!next.shape.valid && !next.adjacent)) return NumbersAre::row;
    // "1", and "1,1,," with its blank cells, may be as wide as the rows that they promise.
    const bool may_be_blanks = size.padded && size.values == std::array<std::int64_t, 2>{1, 1} &&
                               size.text.find(' ') == std::string_view::npos;
    const auto own_width = static_cast<std::size_t>(std::count_if(size.text.begin(), size.text.end(), is_digit));
    if (own_width != columns && !may_be_blanks) return NumbersAre::header;
    const std::int64_t rows = count_like_rows(size, text, judge, input);
    return rows == size.values[0] || rows == 0 ? NumbersAre::header : NumbersAre::row;
}

}  // namespace fewest::formats
