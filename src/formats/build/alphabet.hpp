// What the symbols of a board mean. A new kind of cell is a new alphabet; no reader of a form knows any symbol.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "formats/text/cells.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

enum class Meaning : std::uint8_t {
    unknown,
    empty,   ///< A white tile or an empty square.
    filled,  ///< Any other tile, or a piece.
    missing  ///< A hole or a wall.
};

/// Why a row was not added, and at which cell. For a short row that is one past the last.
struct Refusal {
    std::size_t cell = 0;
    std::string message;

    /// For cells that are pieces of `row`, which is a piece of the line.
    [[nodiscard]] Position position_in(const Line& line, std::span<const Cell> cells, std::string_view row) const {
        return line.position_of(cell < cells.size() ? cells[cell].text : row.substr(row.size()));
    }
};

/// A cell's value is its colour, its `removals::Square`, or one of these.
inline constexpr std::uint8_t hole_value = 0x7F;
/// A symbol of --lit in the other letter case. Only the whole board tells what that means.
inline constexpr std::uint8_t other_case_value = 0x7E;
/// The one bit that no value has, so that a whole row is checked with one test.
inline constexpr std::uint8_t no_value = 0x80;

/// The value of each byte that stands for one by itself, and `no_value` for the others.
using ByteValues = std::array<std::uint8_t, 256>;

class Alphabet {
public:
    Alphabet() = default;
    Alphabet(const Alphabet&) = delete;
    Alphabet& operator=(const Alphabet&) = delete;
    virtual ~Alphabet() = default;

    [[nodiscard]] virtual Meaning meaning(char32_t symbol) const noexcept = 0;
    /// Whether these symbols, taken by themselves, go together.
    [[nodiscard]] virtual bool is_row(std::u32string_view symbols) const = 0;
    /// The message for a cell that is no symbol.
    [[nodiscard]] virtual std::string unknown_symbol(const Cell& cell) const = 0;

    /// Forgets the symbols of the last board.
    virtual void begin_board() {}
    /// Writes a value for each cell.
    virtual std::optional<Refusal> translate(std::span<const Cell> cells, std::uint8_t* values) = 0;
};

/// Whether it can be the one symbol that stands beside those which an option names.
constexpr bool may_be_named(char32_t symbol) noexcept {
    return symbol != word_cell && symbol != replacement_character && !is_control(symbol);
}

/// The symbols that an option names.
std::u32string declared_symbols(std::string_view text);

}  // namespace fewest::formats
