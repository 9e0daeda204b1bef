// The turns, reflections and shifts of a board, as the candidates for the symmetries of its solutions.
#pragma once

#include <fewest/taps_board.hpp>

#include "gf2/coset.hpp"
#include "taps/search/parts.hpp"

namespace fewest::taps {

/// Those that take the moves of a part to its own.
[[nodiscard]] gf2::Motions motions_of(const Board& board, const Part& part);

}  // namespace fewest::taps
