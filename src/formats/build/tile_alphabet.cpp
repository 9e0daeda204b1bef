#include "formats/build/tile_alphabet.hpp"

#include <algorithm>
#include <stdexcept>

#include "formats/build/piece_alphabet.hpp"

namespace fewest::formats {
namespace {

Meaning usual_meaning(char32_t symbol) {
    // clang-format off
    switch (to_upper(symbol)) {
        case 'X': case '*': case '#': case 'O': case '1': case 'B': case true_cell:
        case U'⬛': case U'■': case U'◼': case U'◾': case U'▪': case U'█': case U'●': case U'⚫':
            return Meaning::filled;
        case '.': case '-': case '_': case U'·': case '0': case 'W': case false_cell: case blank_cell: case open_cell:
        case U'⬜': case U'□': case U'◻': case U'◽': case U'▫': case U'░': case U'○': case U'⚪':
            return Meaning::empty;
        default:
            return Meaning::unknown;
    }
    // clang-format on
}

// Digits, initials and words go only with their own kind: O with 0, or "-1", is more likely a mistake.
bool go_together(char32_t lit, char32_t white) {
    lit = to_upper(lit);
    white = to_upper(white);
    if (white == blank_cell || white == open_cell) return true;
    if (lit == '1' || white == '0') return lit == '1' && white == '0';
    if (lit == 'B' || white == 'W') return lit == 'B' && white == 'W';
    return (lit == true_cell) == (white == false_cell);
}

std::string describe_symbol(char32_t symbol) { return describe_cell({symbol, {}}); }

}  // namespace

std::u32string declared_symbols(std::string_view text) {
    if (is_one_of(text, "true false")) return {is_word(text, "true") ? true_cell : false_cell};
    std::u32string symbols;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        if (!is_invisible(code)) symbols += code;
    }
    return symbols;
}

DeclaredTiles::DeclaredTiles(const taps::ReadOptions& options)
    : lit(declared_symbols(options.lit)), holes(declared_symbols(options.holes)) {
    for (const char32_t symbol : lit) {
        if (among(holes, symbol)) {
            throw std::invalid_argument(
                fmt::format("found {} in both --lit and --holes, expected it in one of them", describe_symbol(symbol)));
        }
    }
}

Meaning DeclaredTiles::meaning(char32_t symbol) const noexcept {
    if (symbol == hole_cell || among(holes, symbol)) return Meaning::missing;
    if (among(lit, symbol) || is_other_case(symbol)) return Meaning::filled;
    const Meaning usual = usual_meaning(symbol);
    return lit.empty() || usual == Meaning::unknown ? usual : Meaning::empty;
}

bool DeclaredTiles::is_other_case(char32_t symbol) const noexcept {
    return is_ascii_letter(symbol) && among(lit, symbol ^ 0x20U) && !among(lit, symbol) && !among(holes, symbol);
}

std::string DeclaredTiles::unknown_symbol(const Cell& cell) const {
    const std::string found = "found " + describe_cell(cell);
    if (cell.word()) return found + ", expected one symbol a cell, with the same separator between all cells";
    if (cell.symbol == U'…') return found + ", expected three dots; a word processor may have joined them";
    if (!lit.empty() || !may_be_named(cell.symbol)) return found + ", expected a tile";
    if (is_digit(cell.symbol)) return found + ", expected 0 or 1; for more colours, give their number with --colours";
    const std::string advice = is_chess_piece(cell.symbol) ? "for a chess board use `fewest removals`"
                                                           : "--lit and --holes name other symbols";
    return found + ", expected a tile such as X or '.'; " + advice;
}

std::optional<taps::Tile> TilePalette::learn(char32_t symbol) {
    const Meaning meaning = declared_->meaning(symbol);
    if (meaning == Meaning::missing) return taps::Tile::hole;
    const bool recognising = declared_->lit.empty();
    const auto replaces = [symbol](char32_t known) { return known != none && to_upper(known) != to_upper(symbol); };
    if (meaning == Meaning::filled) {
        if (recognising && (replaces(lit_) || (white_ != none && !go_together(symbol, white_)))) return std::nullopt;
        if (!declared_->is_other_case(symbol)) lit_ = symbol;
        return taps::Tile::black;
    }
    if (replaces(white_) || !may_be_named(symbol)) return std::nullopt;
    if (recognising && (meaning == Meaning::unknown || (lit_ != none && !go_together(lit_, symbol))))
        return std::nullopt;
    white_ = symbol;
    return taps::Tile::white;
}

std::string TilePalette::refusal(const Cell& cell) const {
    const std::string found = "found " + describe_cell(cell);
    if (!declared_->lit.empty() && may_be_named(cell.symbol)) {
        return fmt::format("{} as well as {}, expected one symbol besides those of --lit and --holes", found,
                           describe_symbol(white_));
    }
    if (!declared_->lit.empty() || declared_->meaning(cell.symbol) == Meaning::unknown) {
        return declared_->unknown_symbol(cell);
    }
    if (white_ != none && (white_ == blank_cell) != cell.blank() && declared_->meaning(cell.symbol) == Meaning::empty) {
        return fmt::format("{} as well as {}, expected all white tiles written one way; a value may be missing", found,
                           describe_symbol(white_));
    }
    constexpr std::string_view advice = "name black tiles with --lit and missing ones with --holes";
    if (lit_ != none && white_ != none) {
        return fmt::format("{}, expected {} or {} as before; {}", found, describe_symbol(lit_), describe_symbol(white_),
                           advice);
    }
    return fmt::format("{} as well as {}, expected a known pair such as X and '.'; {}", found,
                       describe_symbol(lit_ != none ? lit_ : white_), advice);
}

bool TileAlphabet::is_row(std::u32string_view symbols) const {
    TilePalette palette(declared_);
    const auto reads = [&palette](char32_t symbol) { return palette.read(symbol).has_value(); };
    return !symbols.empty() && std::all_of(symbols.begin(), symbols.end(), reads);
}

std::optional<Refusal> TileAlphabet::translate(std::span<const Cell> cells, std::uint8_t* values) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::optional<taps::Tile> tile = palette_.read(cells[index].symbol);
        if (!tile) return Refusal{index, palette_.refusal(cells[index])};
        const std::uint8_t black = cells[index].symbol == palette_.lit() ? 1 : other_case_value;
        values[index] = *tile == taps::Tile::hole ? hole_value : *tile == taps::Tile::black ? black : 0;
    }
    return std::nullopt;
}

}  // namespace fewest::formats
