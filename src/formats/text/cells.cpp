#include "formats/text/cells.hpp"

#include <algorithm>
#include <cmath>

namespace fewest::formats {
namespace {

// Most rows are such a word, and need no splitting. The loop has no branch, so that it is vectorised.
bool is_one_plain_word(std::string_view text) {
    unsigned char others = 0;
    for (const unsigned char byte : text) {
        others |= static_cast<int>(byte < '#') | static_cast<int>(byte > 'z') | static_cast<int>(byte == ',') |
                  static_cast<int>(byte == ';') | static_cast<int>(byte == '[');
    }
    return others == 0 && !text.empty();
}

// Turns 1.0, 0., -0 and 1.000e+00 into the symbol of their digit. "01" is two cells.
void read_decimal(Cell& cell) noexcept {
    if (!cell.word() || cell.text.starts_with('.') || is_digit(cell.text[cell.text.starts_with("-0") ? 0 : 1])) return;
    const double value = decimal_in(cell.text).value_or(-1);
    if (value >= 0 && value <= 9 && value == std::floor(value)) cell.symbol = U'0' + static_cast<int>(value);
}

}  // namespace

std::string describe_cell(const Cell& cell) {
    if (cell.blank()) return "a blank cell";
    if (cell.symbol == open_cell) return "'[ ]'";
    if (cell.symbol == hole_cell) return "null";
    if (cell.symbol < blank_cell) return describe(cell.symbol);
    return quote(!cell.text.empty() ? cell.text : cell.symbol == true_cell ? "true" : "false");
}

std::u32string symbols_of(std::span<const Cell> cells) {
    std::u32string symbols;
    for (const Cell& cell : cells) symbols += cell.symbol;
    return symbols;
}

std::span<const Cell> without_blank_ends(std::span<const Cell> cells) noexcept {
    while (!cells.empty() && cells.back().blank()) cells = cells.first(cells.size() - 1);
    while (!cells.empty() && cells.front().blank()) cells = cells.subspan(1);
    return cells;
}

std::string_view CellSplitter::trim(std::string_view text) const noexcept {
    while (!text.empty() && is_gap(first_character(text).code)) take_character(text);
    while (!text.empty()) {
        // The last character is the longest tail that decodes as one.
        std::size_t size = static_cast<unsigned char>(text.back()) < 0x80 ? 1 : std::min<std::size_t>(4, text.size());
        while (size > 1 && first_character(text.substr(text.size() - size)).size != size) --size;
        const char32_t last = first_character(text.substr(text.size() - size)).code;
        if (!is_gap(last) && !is_filler(last)) break;
        text.remove_suffix(size);
    }
    return text;
}

std::string_view CellSplitter::without_comment(std::string_view text) const noexcept {
    std::size_t slashes = text.find("//");
    if (slashes == std::string_view::npos && trim(text).ends_with("*/")) {
        // "* . /* */" is two joined rows.
        slashes = text.rfind("/*");
        if (text.find_first_not_of("/*.-_ \t", slashes) == std::string_view::npos) return text;
    }
    if (slashes == std::string_view::npos || slashes == 0 || declared('/')) return text;
    return is_gap(static_cast<unsigned char>(text[slashes - 1])) ? text.substr(0, slashes - 1) : text;
}

// At the ends of a line, tabs beyond a space are spacing, and no blank cells.
std::string_view CellSplitter::without_spacing(std::string_view text) const noexcept {
    text = without_comment(text);
    if (declared(' ')) return text;
    text = text.substr(0, text.find(' ', text.find_last_not_of(" \t") + 1));
    return text.substr(text.substr(0, text.find_first_not_of(" \t")).rfind(' ') + 1);
}

Cell CellSplitter::make_cell(std::string_view text) const noexcept {
    text = trim(text);
    const bool quoted = text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    if (quoted && !declared(text.front())) text = trim(text.substr(1, text.size() - 2));
    if (text.empty()) return {blank_cell, text};
    const Character first = first_character(text);
    if (first.size == text.size()) return {first.code, text};
    return {is_word(text, "true") ? true_cell : is_word(text, "false") ? false_cell : word_cell, text};
}

Separator CellSplitter::separator_for(char32_t code) const noexcept {
    if (declared(code)) return Separator::spaces;
    if (code == ',' || code == ';') return code == ',' ? Separator::comma : Separator::semicolon;
    return code == '\t' ? Separator::tab : is_vertical_bar(code) ? Separator::bar : Separator::spaces;
}

Separator CellSplitter::separator_of(std::string_view text) const {
    if (is_one_plain_word(text)) return Separator::spaces;
    if (Cells cells; split_boxes(text, cells)) return Separator::boxes;
    text = without_spacing(text);
    const bool has_space = has_mark(text, ' ');
    Separator found = Separator::spaces;
    for (bool quoted = false; !text.empty();) {
        const char32_t code = take_character(text);
        if (code == '"' && !declared(code)) quoted = !quoted;
        if (!quoted) found = std::max(found, separator_for(code));
    }
    return found == Separator::tab && has_space ? Separator::spaces : found;
}

bool CellSplitter::split_boxes(std::string_view text, Cells& cells) const {
    text = trim(without_comment(text));
    for (; text.size() > 2 && text.front() == '[' && !declared('[') && cells.size() < most_cells; text = trim(text)) {
        std::string_view rest = text.substr(1);
        const char32_t code = take_character(rest);
        if (!rest.starts_with(']')) return false;
        cells.push_back({is_gap(code) ? open_cell : code, text.substr(0, text.size() - rest.size() + 1)});
        text = rest.substr(1);
    }
    // "[1]" alone is an array.
    return text.empty() && (cells.size() > 1 || (cells.size() == 1 && !is_digit(cells.front().symbol)));
}

void CellSplitter::split(std::string_view text, Separator separator, Cells& fields) const {
    fields.clear();
    if (separator == Separator::boxes && split_boxes(text, fields)) return;
    if (separator == Separator::boxes || is_one_plain_word(text)) return fields.assign(1, make_cell(text));
    text = without_spacing(text);
    const bool at_spaces = separator == Separator::spaces;
    const auto add_field = [&](const char* start, const char* end) {
        const std::string_view field(start, static_cast<std::size_t>(end - start));
        if (!at_spaces || !trim(field).empty()) fields.push_back(make_cell(field));
    };
    const char* start = text.data();
    for (bool quoted = false; !text.empty() && fields.size() < most_cells;) {
        const char* here = text.data();
        const char32_t code = take_character(text);
        if (is_digit(code)) continue;
        if (code == '"' && !declared(code)) quoted = !quoted;
        if (quoted || (at_spaces ? !is_space(code) || declared(code) : separator_for(code) != separator)) continue;
        add_field(start, here);
        start = text.data();
    }
    add_field(start, text.data());
}

void CellSplitter::fields_to_cells(Cells& fields) const {
    // A frame or quotes may hold a whole row with separators of its own.
    if (fields.size() == 1 && fields[0].word()) split(fields[0].text, separator_of(fields[0].text), fields);
    if (fields.size() != 1 || !fields[0].word()) {
        for (Cell& field : fields) read_decimal(field);
        return;
    }
    std::string_view text = fields[0].text;
    fields.clear();
    while (!text.empty() && fields.size() < most_cells) {
        const Character character = first_character(text);
        if (!is_invisible(character.code)) fields.push_back({character.code, text.substr(0, character.size)});
        text.remove_prefix(character.size);
    }
}

void CellSplitter::split_cells(std::string_view text, Cells& cells) const {
    split(text, separator_of(text), cells);
    fields_to_cells(cells);
}

}  // namespace fewest::formats
