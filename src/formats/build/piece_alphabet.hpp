// What the symbols of a chess board mean.
#pragma once

#include <optional>
#include <string>

#include <fewest/removals_text.hpp>

#include "formats/build/alphabet.hpp"

namespace fewest::formats {

constexpr std::optional<removals::Square> square_of(char32_t symbol) noexcept {
    using removals::Square;
    // The white pieces and then the black ones; a black pawn moves down the page.
    if (symbol >= U'♔' && symbol <= U'♟') return static_cast<Square>("KQRBNPKQRBNp"[symbol - U'♔']);
    // clang-format off
    switch (to_upper(symbol)) {
        case 'K': case 'Q': case 'R': case 'B': case 'N':
            return static_cast<Square>(to_upper(symbol));
        case 'P': case '#':
            return static_cast<Square>(symbol);
        case 'E': case '.': case '-': case '_': case '0': case blank_cell: case open_cell: case hole_cell:
        case false_cell:
        case U'·': case U'•': case U'∙': case U'⋅': case U'⭘': case U'□': case U'⬜':
            return Square::empty;
        default:
            return std::nullopt;
    }
    // clang-format on
}

constexpr bool is_chess_piece(char32_t symbol) noexcept {
    const removals::Square square = square_of(symbol).value_or(removals::Square::empty);
    return square != removals::Square::empty && square != removals::Square::wall;
}

/// Whether it marks a square as occupied without saying by what.
constexpr bool is_mask_symbol(char32_t symbol) noexcept {
    return symbol == '1' || to_upper(symbol) == 'X' || symbol == '*' || symbol == U'●' || symbol == true_cell;
}

class PieceAlphabet final : public Alphabet {
public:
    /// Under a radius all pieces are alike, so a mask needs no `piece`.
    /// Throws std::invalid_argument if that is neither a chess piece nor one of the fairies.
    explicit PieceAlphabet(const removals::ReadOptions& options);

    [[nodiscard]] Meaning meaning(char32_t symbol) const noexcept override;
    [[nodiscard]] bool is_row(std::u32string_view symbols) const override;
    [[nodiscard]] std::string unknown_symbol(const Cell& cell) const override;
    void begin_board() override { other_ = 0; }
    std::optional<Refusal> translate(std::span<const Cell> cells, std::uint8_t* values) override;

    [[nodiscard]] const ByteValues& byte_values() const noexcept { return byte_values_; }

private:
    [[nodiscard]] bool is_fairy(char32_t symbol) const noexcept;
    [[nodiscard]] bool is_piece_letter(char32_t symbol) const noexcept {
        return is_chess_piece(symbol) || is_fairy(symbol);
    }
    [[nodiscard]] bool is_mask(char32_t symbol) const noexcept { return is_mask_symbol(symbol) && !is_fairy(symbol); }
    [[nodiscard]] std::uint8_t value_of(char32_t symbol) const noexcept;

    std::optional<removals::Square> piece_;
    std::optional<removals::Square> mask_piece_;
    std::string fairies_;
    /// The symbols of --occupied, and the one other that this board has shown, or 0.
    std::u32string occupied_;
    char32_t other_ = 0;
    ByteValues byte_values_{};
};

}  // namespace fewest::formats
