// Reads a board that is numbers in memory already: a digit's value for each cell, or 255 for a hole or a wall.
#pragma once

#include <cstdint>
#include <span>

#include "formats/build/board_builder.hpp"

namespace fewest::formats {

void read_cells(Size size, std::span<const std::uint8_t> values, BoardBuilder& builder);

}  // namespace fewest::formats
