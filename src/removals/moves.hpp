// How the pieces move, as the search sees it. The replay has its own copy of the rules on purpose.
#pragma once

#include <fewest/removals.hpp>

namespace fewest::removals {

constexpr bool slides_straight(Square piece) noexcept { return piece == Square::queen || piece == Square::rook; }
constexpr bool slides_diagonally(Square piece) noexcept { return piece == Square::queen || piece == Square::bishop; }

/// Whether the piece attacks the square this far down and to the right in a single step.
constexpr bool steps_to(Square piece, int down, int right) noexcept {
    const int distance_squared = down * down + right * right;
    switch (piece) {
        case Square::king: return distance_squared == 1 || distance_squared == 2;
        case Square::knight: return distance_squared == 5;
        case Square::pawn_up: return distance_squared == 2 && down < 0;
        case Square::pawn_down: return distance_squared == 2 && down > 0;
        default: return false;
    }
}

}  // namespace fewest::removals
