#include "formats/text/cells.hpp"

#include <algorithm>

#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

// Most rows are such a word, and need no splitting. The loop has no branch, so that it is vectorised.
bool is_one_plain_word(std::string_view text) {
    unsigned char others = 0;
    for (const unsigned char byte : text) {
        others |= static_cast<int>(byte < '#') | static_cast<int>(byte > '{') | static_cast<int>(byte == ',') |
                  static_cast<int>(byte == ';') | static_cast<int>(byte == '\'');
    }
    return others == 0 && !text.empty();
}

Cell plain_cell(std::string_view text) {
    if (text.empty()) return {blank_cell, text};
    const Character first = first_character(text);
    if (first.size == text.size()) return {first.code, text};
    return {is_word(text, "TRUE") ? true_cell : is_word(text, "FALSE") ? false_cell : word_cell, text};
}

}  // namespace

std::string describe_cell(const Cell& cell) {
    if (cell.blank()) return "a blank cell";
    if (cell.symbol == open_cell) return "'[ ]'";
    if (cell.symbol == hole_cell) return "null";
    if (cell.symbol > blank_cell && !cell.text.empty()) return quote(cell.text);
    if (cell.symbol == true_cell) return "'true'";
    if (cell.symbol == false_cell) return "'false'";
    return cell.word() ? quote(cell.text) : describe(cell.symbol);
}

std::size_t leading_blanks(std::span<const Cell> cells) noexcept {
    std::size_t count = 0;
    while (count < cells.size() && cells[count].blank()) ++count;
    return count;
}

std::size_t trailing_blanks(std::span<const Cell> cells) noexcept {
    std::size_t count = 0;
    while (count < cells.size() && cells[cells.size() - 1 - count].blank()) ++count;
    return count;
}

void read_decimal(Cell& cell) noexcept {
    if (!cell.word()) return;
    std::string_view rest = cell.text.substr(cell.text.starts_with("-0") ? 1 : 0);
    const char32_t digit = take_character(rest);
    if (rest.starts_with('.')) rest.remove_prefix(std::min(rest.find_first_not_of('0', 1), rest.size()));
    if (rest.size() > 1 && to_upper(rest.front()) == 'E') {
        rest.remove_prefix(rest[1] == '+' || rest[1] == '-' ? 2 : 1);
        if (take_number(rest) != 0) return;
    }
    if (rest.empty() && is_digit(digit)) cell.symbol = digit;
}

bool CellSplitter::is_gap(char32_t code) const noexcept {
    return (is_space(code) || is_invisible(code)) && !declared(code);
}

bool CellSplitter::is_separator(char32_t code) const noexcept {
    return (code == ',' || code == ';' || code == '"' || is_vertical_bar(code)) && !declared(code);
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

Cell CellSplitter::make_cell(std::string_view text) const noexcept {
    text = trim(text);
    const bool quoted = text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    if (quoted && !declared(text.front())) text = trim(text.substr(1, text.size() - 2));
    return plain_cell(text);
}

inline bool CellSplitter::separates(char32_t code, Separator separator) const noexcept {
    switch (separator) {
        case Separator::spaces: return is_space(code) && !declared(code);
        case Separator::tab: return code == '\t';
        case Separator::comma: return code == ',';
        case Separator::semicolon: return code == ';';
        case Separator::bar: return is_vertical_bar(code) && !declared(code);
    }
    return false;
}

Separator CellSplitter::separator_of(std::string_view text, bool at_tabs) const noexcept {
    Separator found = at_tabs ? Separator::tab : Separator::spaces;
    for (bool quoted = false; !text.empty();) {
        const char32_t code = take_character(text);
        if (!is_separator(code)) continue;
        if (code == '"') quoted = !quoted;
        if (code == '"' || quoted) continue;
        if (is_vertical_bar(code)) return Separator::bar;
        if (found != Separator::semicolon) found = code == ',' ? Separator::comma : Separator::semicolon;
    }
    return found;
}

bool CellSplitter::split_brackets(std::string_view text, Cells& cells) const {
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string_view::npos || text[first] != '[' || declared('[')) return false;
    cells.clear();
    for (text = trim(without_comment(text)); !text.empty() && cells.size() < most_cells; text = trim(text)) {
        std::string_view rest = text.substr(1);
        if (text.front() != '[' || rest.empty()) return false;
        const char32_t code = take_character(rest);
        if (!rest.starts_with(']')) return false;
        const std::size_t size = text.size() - rest.size() + 1;
        cells.push_back({is_gap(code) ? open_cell : code, text.substr(0, size)});
        text.remove_prefix(size);
    }
    // "[1]" alone is an array or a title.
    return cells.size() > 1 || (cells.size() == 1 && !is_digit(cells.front().symbol));
}

Separator CellSplitter::split_fields(std::string_view text, Cells& fields, bool at_tabs) const {
    if (split_brackets(text, fields)) return Separator::spaces;
    fields.clear();
    if (is_one_plain_word(text)) {
        fields.push_back(plain_cell(text));
        return at_tabs ? Separator::tab : Separator::spaces;
    }
    text = without_comment(text);
    const Separator separator = separator_of(text, at_tabs);
    const auto add_field = [&](const char* start, const char* end) {
        const std::string_view field(start, static_cast<std::size_t>(end - start));
        if (field.size() == 1 && field.front() > ' ' && field.front() < 0x7F) {
            fields.push_back({static_cast<char32_t>(field.front()), field});
        } else if (separator != Separator::spaces || !trim(field).empty()) {
            fields.push_back(make_cell(field));
        }
    };
    const char* start = text.data();
    for (bool quoted = false; !text.empty() && fields.size() < most_cells;) {
        const char* here = text.data();
        const char32_t code = take_character(text);
        if (code == '"' && !declared(code)) quoted = !quoted;
        if (quoted || !separates(code, separator)) continue;
        add_field(start, here);
        start = text.data();
    }
    add_field(start, text.data());
    return separator;
}

void CellSplitter::fields_to_cells(Cells& fields) const {
    // A frame or quotes may hold a whole row with separators of its own.
    if (fields.size() == 1 && fields.front().word()) split_fields(fields.front().text, fields);
    if (fields.size() != 1 || !fields.front().word()) {
        std::for_each(fields.begin(), fields.end(), read_decimal);
        return;
    }
    std::string_view text = fields.front().text;
    fields.clear();
    while (!text.empty() && fields.size() < most_cells) {
        const Character character = first_character(text);
        if (!is_invisible(character.code)) fields.push_back({character.code, text.substr(0, character.size)});
        text.remove_prefix(character.size);
    }
}

void CellSplitter::split_cells(std::string_view text, Cells& cells) const {
    split_fields(text, cells);
    fields_to_cells(cells);
}

Separator CellSplitter::split_inner_fields(std::string_view text, Cells& fields) const {
    const Separator separator = split_fields(text, fields);
    fields.resize(fields.size() - trailing_blanks(fields));
    fields.erase(fields.begin(), fields.begin() + static_cast<std::ptrdiff_t>(leading_blanks(fields)));
    return separator;
}

}  // namespace fewest::formats
