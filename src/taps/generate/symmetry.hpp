// Tiles and moves in orbits: each with its image under the symmetry that a generated board must have.
#pragma once

#include <vector>

#include <fewest/taps.hpp>

#include "taps/replay.hpp"

namespace fewest::taps {

/// One square or move that is its own image, or two that are each other's.
using Orbit = std::vector<Position>;

struct Orbits {
    /// Throws std::invalid_argument unless the shape's holes and goal have the symmetry, which is not `none`.
    Orbits(const Board& shape, Symmetry symmetry);

    std::vector<Orbit> tiles;
    /// A move's image is one that turns the images of its tiles. Moves without one are left out.
    std::vector<Orbit> moves;
};

}  // namespace fewest::taps
