#include "formats/build/digit_alphabet.hpp"

#include <algorithm>
#include <utility>

namespace fewest::formats {

DigitAlphabet::DigitAlphabet(int colours, std::u32string holes) : colours_(colours), holes_(std::move(holes)) {
    byte_values_.fill(no_value);
    for (char32_t code = 0; code < 0x80; ++code) byte_values_[code] = value_of(code);
}

std::uint8_t DigitAlphabet::value_of(char32_t symbol) const noexcept {
    if (symbol == '_' || symbol == hole_cell || among(holes_, symbol)) return hole_value;
    if (is_digit(symbol) && static_cast<int>(symbol - '0') < colours_) return static_cast<std::uint8_t>(symbol - '0');
    return symbol == '.' || symbol == false_cell ? 0 : symbol == 'X' || symbol == true_cell ? 1 : no_value;
}

// A blank counts as a cell, so that it gets the message that it may be a 0 or a hole.
Meaning DigitAlphabet::meaning(char32_t symbol) const noexcept {
    const std::uint8_t value = symbol == blank_cell || symbol == open_cell ? 0 : value_of(symbol);
    if (value == no_value) return Meaning::unknown;
    return value == hole_value ? Meaning::missing : value == 0 ? Meaning::empty : Meaning::filled;
}

bool DigitAlphabet::is_row(std::u32string_view symbols) const {
    const auto known = [this](char32_t symbol) { return meaning(symbol) != Meaning::unknown; };
    return !symbols.empty() && std::all_of(symbols.begin(), symbols.end(), known);
}

std::string DigitAlphabet::unknown_symbol(const Cell& cell) const {
    const char* advice = is_digit(cell.symbol) ? "; --colours gives the number of colours" : " or '_' for a hole";
    return fmt::format("found {}, expected a digit from 0 to {}{}", describe_cell(cell), colours_ - 1, advice);
}

std::optional<Refusal> DigitAlphabet::translate(std::span<const Cell> cells, std::uint8_t* values) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        values[index] = value_of(cells[index].symbol);
        if (values[index] == no_value) return Refusal{index, unknown_symbol(cells[index])};
    }
    return std::nullopt;
}

}  // namespace fewest::formats
