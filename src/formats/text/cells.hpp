// Splits a line into cells: first into fields at its separator, then a lone field into its characters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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
    [[nodiscard]] bool bit() const noexcept { return symbol == '0' || symbol == '1'; }
};
using Cells = std::vector<Cell>;

std::string describe_cell(const Cell& cell);
std::size_t leading_blanks(std::span<const Cell> cells) noexcept;
std::size_t trailing_blanks(std::span<const Cell> cells) noexcept;
/// Turns 1.0, 0., -0 and 1.000e+00 into the symbol of their digit.
void read_decimal(Cell& cell) noexcept;

enum class Separator : std::uint8_t { spaces, tab, comma, semicolon, bar };

class CellSplitter {
public:
    /// The characters that --lit and --holes name are symbols, even those that are punctuation otherwise.
    explicit CellSplitter(std::u32string declared) : declared_(std::move(declared)) {}

    [[nodiscard]] bool declared(char32_t code) const noexcept {
        return !declared_.empty() && declared_.find(code) != std::u32string::npos;
    }
    /// Whether `text` has this ASCII character, as punctuation.
    [[nodiscard]] bool has_mark(std::string_view text, char mark) const noexcept {
        return !declared(static_cast<char32_t>(mark)) && text.find(mark) != std::string_view::npos;
    }
    [[nodiscard]] bool is_gap(char32_t code) const noexcept;
    [[nodiscard]] bool is_separator(char32_t code) const noexcept;

    /// Without the spaces and invisible characters at both ends.
    [[nodiscard]] std::string_view trim(std::string_view text) const noexcept;
    /// Without a comment at its end: a space, and then `//` or `/* */`.
    [[nodiscard]] std::string_view without_comment(std::string_view text) const noexcept;
    [[nodiscard]] Cell make_cell(std::string_view text) const noexcept;

    /// Fields may be blank, except between spaces. Tabs count as spaces unless `at_tabs`.
    Separator split_fields(std::string_view text, Cells& fields, bool at_tabs = false) const;
    /// Turns the fields of a row, without its labels and margins, into its cells.
    void fields_to_cells(Cells& fields) const;
    /// Whether the line is cells drawn as `[X]` and `[ ]`, and if so those.
    bool split_brackets(std::string_view text, Cells& cells) const;
    /// Both steps, for a row that has no labels or margins.
    void split_cells(std::string_view text, Cells& cells) const;
    /// The fields from the first to the last that is not blank.
    Separator split_inner_fields(std::string_view text, Cells& fields) const;

private:
    [[nodiscard]] Separator separator_of(std::string_view text, bool at_tabs) const noexcept;
    [[nodiscard]] bool separates(char32_t code, Separator separator) const noexcept;

    std::u32string declared_;
};

/// Whether the string of a row has spaces that do more than part its cells.
inline bool spaces_stand_for_cells(std::string_view text, const CellSplitter& splitter) noexcept {
    return splitter.has_mark(text, ' ') &&
           (text.front() == ' ' || text.back() == ' ' || text.find("  ") != std::string_view::npos);
}

}  // namespace fewest::formats
