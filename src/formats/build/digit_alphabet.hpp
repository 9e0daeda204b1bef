// The tiles of a board with more than two colours: a digit each, with '.' for 0 and X for 1, and '_' for a hole.
#pragma once

#include <string>

#include "formats/build/alphabet.hpp"

namespace fewest::formats {

class DigitAlphabet final : public Alphabet {
public:
    /// `holes` are further symbols for holes.
    DigitAlphabet(int colours, std::u32string holes);

    [[nodiscard]] Meaning meaning(char32_t symbol) const noexcept override;
    [[nodiscard]] bool is_row(std::u32string_view symbols) const override;
    [[nodiscard]] std::string unknown_symbol(const Cell& cell) const override;
    std::optional<Refusal> translate(std::span<const Cell> cells, std::uint8_t* values) override;

    [[nodiscard]] const ByteValues& byte_values() const noexcept { return byte_values_; }

private:
    [[nodiscard]] std::uint8_t value_of(char32_t symbol) const noexcept;

    int colours_;
    std::u32string holes_;
    ByteValues byte_values_{};
};

}  // namespace fewest::formats
