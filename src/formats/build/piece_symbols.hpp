// What the symbols of a chess board mean.
#pragma once

#include <optional>

#include <fewest/removals.hpp>

#include "formats/text/cells.hpp"
#include "formats/text/characters.hpp"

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
        case 'E': case '.': case '-': case '_': case '0': case blank_cell: case false_cell:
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
    return symbol == '1' || to_upper(symbol) == 'X' || symbol == '*' || symbol == true_cell;
}

}  // namespace fewest::formats
