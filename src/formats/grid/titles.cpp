#include "formats/grid/titles.hpp"

#include <algorithm>

#include "formats/build/piece_alphabet.hpp"
#include "formats/grid/headers.hpp"

namespace fewest::formats {
namespace {

bool is_letter_or_digit(char32_t code) { return is_letter(code) || is_digit(code); }

// "X.Z.X", "K E Z E" and "KZEQ" need no other row to be compared with. "Queen" is a word.
bool is_mostly_symbols(std::string_view text, std::span<const Cell> fields, const Lines& lines) {
    const bool capitals = !has_character(text, is_small_letter);
    const bool has_label = fields.size() > 1 && is_digit(fields[0].text[0]) && capitals;
    std::u32string all;
    for (const Cell& field : fields.subspan(has_label ? 1 : 0)) {
        // Where a line has no words, they are cells that lack a separator.
        if (!field.blank())
            all += fields.size() == 1 || !is_wordy(text.substr(0, 256)) ? lines.symbols_in({&field, 1})
                                                                        : symbols_of({&field, 1});
    }
    std::u32string known = all;
    std::erase_if(known, [&lines](char32_t code) { return lines.builder.meaning(code) == Meaning::unknown; });
    const auto letters_in = [](const std::u32string& codes) {
        return std::count_if(codes.begin(), codes.end(), is_letter_or_digit);
    };
    const bool go_together = lines.builder.is_row(known);
    if (go_together && letters_in(known) == letters_in(all) && !among(all, word_cell)) return true;
    if (all.size() < 3 || 3 * known.size() < 2 * all.size()) return false;
    const bool is_one_word = fields.size() == 1 && letters_in(all) == std::ssize(all);
    return is_one_word ? capitals && known.size() + 1 >= all.size() : go_together || known.size() == all.size();
}

// "zK,,,Q". Blank cells hide a row's width, but a title in a sheet has a longer word.
bool is_sparse_row(std::span<const Cell> all, const Lines& lines) {
    const auto is_filled = [&lines](char32_t code) { return lines.builder.meaning(code) == Meaning::filled; };
    const auto has_symbol = [&](const Cell& field) { return has_character(field.text, is_filled); };
    return std::any_of(all.begin(), all.end(), [](const Cell& field) { return field.blank(); }) &&
           std::all_of(all.begin(), all.end(),
                       [](const Cell& field) { return !field.word() || field.text.size() <= 3; }) &&
           std::any_of(all.begin(), all.end(), has_symbol);
}

// Whether a row in the lines after the next, up to a gap, has one of these symbols.
bool rows_use_any(std::u32string_view symbols, Lines& lines) {
    const TextInput::Lookahead lookahead(lines.input);
    lines.input.read_line();
    for (bool begun = false; !begun || !lookahead.far();) {
        const std::optional<Line> line = lines.input.read_line();
        const bool is_text = line && lines.kind_of(line->text) == LineKind::text;
        if (!line || (begun && lines.kind_of(line->text) == LineKind::empty) || (!is_text && lookahead.far())) break;
        if (!is_text) continue;
        const Shape row = lines.shape_of(line->text);
        if (std::exchange(begun, true) && !row.is_row && is_wordy(line->text)) break;
        for (const char32_t symbol : row.symbols) {
            if (!row.is_row && lines.builder.meaning(symbol) == Meaning::unknown) continue;
            if (among(symbols, symbol) || among(symbols, to_upper(symbol))) return true;
        }
    }
    return false;
}

bool is_like_row_below(std::string_view text, std::span<const Cell> all, const NextRow& next, Lines& lines) {
    if (size_line_of(next.text) && !next.shape.is_bare_row()) return false;
    std::span<const Cell> fields = without_blank_ends(all);
    const bool as_many_fields = fields.size() == next.shape.inner_fields;
    if (next.shape.left_label && fields.size() > 1) fields = fields.subspan(1);
    if (next.shape.right_label && fields.size() > 1) fields = fields.first(fields.size() - 1);
    const std::u32string symbols = lines.symbols_in(fields);
    const auto is_word = [](const Cell& field) { return field.word(); };
    // In a sheet, blank cells hide the width.
    if (all.size() > 1 && all.size() == next.shape.fields && std::none_of(all.begin(), all.end(), is_word)) return true;
    if (symbols.size() != next.shape.symbols.size() || (among(symbols, word_cell) && !as_many_fields)) return false;

    // Capitals may be fairy pieces that --define should have named, or the pieces of the other puzzle.
    const bool capitals = !has_character(text, is_small_letter);
    const auto is_square = [](char32_t code) { return square_of(code).has_value(); };
    const bool may_be_pieces = lines.builder.puzzle() == Puzzle::removals
                                   ? capitals && !among(symbols, word_cell)
                                   : std::all_of(symbols.begin(), symbols.end(), is_square);
    if (may_be_pieces || !is_wordy(text)) return !among(symbols, word_cell) || next.adjacent;
    return (next.adjacent || capitals) && rows_use_any(symbols, lines);
}

}  // namespace

bool is_title(std::string_view text, Lines& lines) {
    const std::string_view trimmed = lines.splitter.trim(text);
    const bool is_underline = trimmed.size() >= 3 && trimmed.find_first_not_of("=~") == std::string_view::npos;
    if (!has_character(text, is_letter_or_digit)) return is_underline;
    const Cells all = lines.fields_of(text);
    const std::span<const Cell> fields = without_blank_ends(all);
    const auto is_number = [](const Cell& field) { return field.blank() || decimal_in(field.text); };
    const bool only_numbers = std::all_of(fields.begin(), fields.end(), is_number) && !trimmed.ends_with('.');
    if (only_numbers || has_character(trimmed, is_control) || is_mostly_symbols(text, fields, lines)) return false;
    if (is_sparse_row(all, lines)) return false;
    const std::optional<NextRow> next = lines.row_after_next_line();
    if (next) return !is_like_row_below(text, all, *next, lines);
    // With no board below, capitals with a piece among them may be a last board whose fairies were not defined.
    const std::u32string symbols = lines.symbols_in(fields);
    return lines.builder.puzzle() == Puzzle::taps || has_character(text, is_small_letter) ||
           among(symbols, word_cell) || std::none_of(symbols.begin(), symbols.end(), is_chess_piece);
}

}  // namespace fewest::formats
