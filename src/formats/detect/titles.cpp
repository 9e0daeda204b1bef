#include "formats/detect/titles.hpp"

#include <algorithm>
#include <string>

#include "formats/build/piece_alphabet.hpp"
#include "formats/detect/headers.hpp"
#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

/// What the characters of a line are, its spaces and separators aside.
struct Census {
    Cells symbols;
    std::size_t strays = 0;
    std::size_t stray_letters = 0;
    std::size_t stray_digits = 0;
    std::size_t stray_pieces = 0;
    std::size_t letters = 0;
    std::size_t digits = 0;
    bool has_control = false;

    [[nodiscard]] std::size_t size() const { return symbols.size() + strays; }
};

Census take_census(const BoardBuilder& builder, std::string_view text, const NextRow& next) {
    Census census;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, first_character(text).size);
        const char32_t code = take_character(text);
        census.has_control = census.has_control || is_control(code);
        if (builder.splitter().is_gap(code) || builder.splitter().is_separator(code)) continue;
        if (census.size() == most_cells) continue;
        census.letters += is_letter(code) ? 1 : 0;
        census.digits += is_digit(code) ? 1 : 0;
        // Under --lit, the other colour may be any character that the next row has.
        const bool in_next_row = next.shape.valid && next.shape.cells == next.shape.width &&
                                 next.shape.fields == next.shape.words &&
                                 next.text.find(character) != std::string::npos;
        if (builder.meaning(code) != Meaning::unknown || in_next_row) {
            census.symbols.push_back({code, character});
            continue;
        }
        ++census.strays;
        census.stray_letters += is_letter(code) ? 1 : 0;
        census.stray_digits += is_digit(code) ? 1 : 0;
        census.stray_pieces += square_of(code) ? 1 : 0;
    }
    return census;
}

// Signs of a row that need no other row to compare it with.
bool is_damaged_row(const BoardBuilder& builder, const Census& census, const RowShape& shape) {
    const bool rest_is_row = builder.is_row(census.symbols);
    if (rest_is_row && census.stray_letters + census.stray_digits == 0) return true;
    // "8 r z b" is a row with its label, but "8 queens" is a title.
    if (shape.labelled_cells && shape.fields >= 4) return true;
    if (shape.separator == Separator::bar && (shape.labelled_cells || shape.fields >= 2 * shape.words + 1)) return true;
    if (shape.cells < census.size()) return false;
    // Each character is a cell from here on. "Queen" is a word, but "K.Z.Q" and "K E Z E" are not.
    const bool drawn = census.letters + census.digits < census.size() || shape.fields > 1;
    if (census.strays == 0) return drawn && shape.cells >= 3;
    return census.strays == 1 && rest_is_row && shape.cells >= 4 && (drawn || census.stray_letters == 0);
}

// Such as "n/a,1,0,1": a row with a bad value in it.
bool is_mostly_cells(const BoardBuilder& builder, std::string_view text) {
    Cells fields;
    builder.splitter().split_inner_fields(text, fields);
    const std::size_t all = fields.size();
    std::erase_if(fields, [&builder](const Cell& field) { return builder.meaning(field.symbol) == Meaning::unknown; });
    const auto blanks = static_cast<std::size_t>(
        std::count_if(fields.begin(), fields.end(), [](const Cell& field) { return field.blank(); }));
    return fields.size() >= blanks + 3 && 3 * fields.size() >= 2 * all && builder.is_row(fields);
}

bool is_like_next_row(const Census& census, const RowShape& shape, std::string_view text, const NextRow& next) {
    const bool by_character = shape.cells >= census.size();
    if (!next.exists) return by_character && 2 * census.symbols.size() >= census.size();
    // A header is no row to compare with.
    if (size_line_of(next.text) && next.shape.symbols < next.shape.cells) return false;
    const bool same_size = shape.fields == next.shape.fields && shape.width == next.shape.width;
    if (shape.labelled_cells && next.shape.may_have_label && same_size) return true;
    // Rows of the other puzzle, or of two unknown symbols.
    const bool foreign = census.strays == census.stray_pieces ||
                         (census.digits == 0 && !is_wordy(next.text + std::string(text.substr(0, 256))));
    if (by_character && shape.cells == next.shape.cells && foreign) return true;
    if (!next.shape.valid && 2 * next.shape.symbols < next.shape.cells) return false;

    const std::int64_t length = count_characters(text);
    // The B, o, 1 and 0 of "Board 10" are symbols, but not those of a board of X and dots.
    const std::int64_t symbols = std::count_if(census.symbols.begin(), census.symbols.end(), [&](const Cell& cell) {
        return by_character || next.text.find(cell.text) != std::string::npos;
    });
    if (length == next.length && 2 * symbols >= length) return true;
    if (shape.cells != next.shape.cells) return false;
    // With labels or with cells such as "true", some fields are words, but most are symbols.
    const bool same_separator = shape.separator != Separator::spaces && shape.separator == next.shape.separator;
    if (!by_character) return 2 * shape.symbols + (same_separator ? 1 : 0) > shape.cells;

    return 2 * std::max(shape.symbols, census.symbols.size()) >= shape.cells;
}

}  // namespace

bool is_title(LineJudge& judge, std::string_view text, const NextRow& next) {
    const BoardBuilder& builder = judge.builder();
    text = builder.splitter().trim(text);
    // A spreadsheet pads a title with blank cells.
    if (is_wordy(text)) text = text.substr(0, text.find_last_not_of(",;") + 1);
    const Census census = take_census(builder, text, next);
    if (census.has_control || is_only_numbers(text)) return false;

    const bool underline = text.size() >= 3 && text.find_first_not_of("=~") == std::string_view::npos;
    if (census.letters + census.digits == 0) return underline;
    const RowShape shape = judge.shape_of(text);
    return !is_damaged_row(builder, census, shape) && !is_mostly_cells(builder, text) &&
           !is_like_next_row(census, shape, text, next);
}

bool is_wordy(std::string_view text) {
    std::u32string letters;
    while (!text.empty() && letters.size() < 3) {
        const char32_t code = to_upper(take_character(text));
        if (is_letter(code) && letters.find(code) == std::u32string::npos) letters += code;
    }
    return letters.size() == 3;
}

bool is_only_numbers(std::string_view text) {
    Cells fields;
    CellSplitter(U"").split_fields(text, fields);
    return std::all_of(fields.begin(), fields.end(), [](const Cell& field) {
        std::string_view rest = field.text;
        if (rest.starts_with('-') || rest.starts_with('+')) rest.remove_prefix(1);
        if (take_number(rest) < 0) return field.blank();
        if (!rest.starts_with('.')) return rest.empty();
        rest.remove_prefix(1);
        return take_number(rest) >= 0 && rest.empty();
    });
}

}  // namespace fewest::formats
