// Splits a line into fields at a separator, and a lone field into its characters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/characters.hpp"

namespace fewest::formats {

// Symbols for cells that are not one character.
inline constexpr char32_t blank_cell = 0x110000;
inline constexpr char32_t true_cell = 0x110001;
inline constexpr char32_t false_cell = 0x110002;
inline constexpr char32_t word_cell = 0x110003;
/// `[ ]`: empty like a blank cell, but never padding.
inline constexpr char32_t open_cell = 0x110004;
/// The null of a level.
inline constexpr char32_t hole_cell = 0x110005;

/// Splitting stops here: past the widest board with its labels, so that memory stays bounded.
inline constexpr std::size_t most_cells = 66'000;

struct Cell {
    char32_t symbol = blank_cell;
    /// A piece of the line, without quotes or spaces around it.
    std::string_view text;

    [[nodiscard]] bool blank() const noexcept { return symbol == blank_cell; }
    [[nodiscard]] bool word() const noexcept { return symbol == word_cell; }
};
using Cells = std::vector<Cell>;

std::string describe_cell(const Cell& cell);
std::u32string symbols_of(std::span<const Cell> cells);
/// From the first that is not blank to the last.
std::span<const Cell> without_blank_ends(std::span<const Cell> cells) noexcept;

/// Of those that a line has, the last one here is its separator. Boxes are cells drawn as `[X][ ]`.
enum class Separator : std::uint8_t { spaces, tab, comma, semicolon, bar, boxes };

class CellSplitter {
public:
    /// The characters that options name are symbols, even those that are punctuation otherwise.
    explicit CellSplitter(std::u32string declared = {}) : declared_(std::move(declared)) {}

    [[nodiscard]] bool declared(char32_t code) const noexcept { return !declared_.empty() && among(declared_, code); }
    /// Whether `text` has this ASCII character, as punctuation.
    [[nodiscard]] bool has_mark(std::string_view text, char mark) const noexcept {
        return !declared(static_cast<char32_t>(mark)) && text.find(mark) != std::string_view::npos;
    }
    [[nodiscard]] bool is_gap(char32_t code) const noexcept {
        return (is_space(code) || is_invisible(code)) && !declared(code);
    }

    /// Without the spaces and invisible characters at both ends.
    [[nodiscard]] std::string_view trim(std::string_view text) const noexcept;
    /// Without a comment at its end: a space, and then `//` or `/* */`.
    [[nodiscard]] std::string_view without_comment(std::string_view text) const noexcept;
    [[nodiscard]] Cell make_cell(std::string_view text) const noexcept;

    [[nodiscard]] Separator separator_of(std::string_view text) const;
    /// Fields may be blank, except between spaces.
    void split(std::string_view text, Separator separator, Cells& fields) const;
    /// Turns the fields of a row, without its labels and margins, into its cells.
    void fields_to_cells(Cells& fields) const;
    /// All three steps, for a row that has no labels or margins.
    void split_cells(std::string_view text, Cells& cells) const;

private:
    [[nodiscard]] Separator separator_for(char32_t code) const noexcept;
    [[nodiscard]] std::string_view without_spacing(std::string_view text) const noexcept;
    bool split_boxes(std::string_view text, Cells& cells) const;

    std::u32string declared_;
};

}  // namespace fewest::formats
