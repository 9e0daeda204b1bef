// What the symbols of a chess board mean.
#pragma once

#include <optional>
#include <string_view>

#include <fewest/removals.hpp>

#include "formats/cells.hpp"
#include "formats/characters.hpp"

namespace fewest::formats {

constexpr std::optional<removals::Square> square_of(char32_t symbol) noexcept {
    using removals::Square;
    // The white pieces and then the black ones; a black pawn moves down the page.
    if (symbol >= U'♔' && symbol <= U'♟') return static_cast<Square>("KQRBNPKQRBNp"[symbol - U'♔']);
    if (symbol == 'P' || symbol == 'p' || symbol == '#') return static_cast<Square>(symbol);
    if (std::u32string_view(U"KQRBN").find(to_upper(symbol)) != std::u32string_view::npos) {
        return static_cast<Square>(to_upper(symbol));
    }
    const bool empty = std::u32string_view(U"Ee.-_0·•∙⋅⭘□⬜").find(symbol) != std::u32string_view::npos;
    return empty || symbol == blank_cell || symbol == false_cell ? std::optional(Square::empty) : std::nullopt;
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
