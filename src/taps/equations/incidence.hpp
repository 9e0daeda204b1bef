// Any rules as a sparse system: an unknown and an equation for each tile that is no hole.
#pragma once

#include <cstddef>
#include <vector>

#include <fewest/taps.hpp>

#include "gf2/algebra/sparse_system.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {

struct Numbering {
    /// Unknowns and equations before this one belong to no tile.
    std::size_t first_tile = 0;
    /// The tiles from there on. They run along the shorter side, which keeps the chase's free unknowns few.
    std::vector<Position> tiles{};
};

[[nodiscard]] Numbering number_tiles(const Board& board);
[[nodiscard]] gf2::Incidence incidence_of(const Board& board, const Numbering& numbering);

}  // namespace fewest::taps
