// What a tap does, read straight from the rules. No search uses this, so it can check them all.
#pragma once

#include <vector>

#include <fewest/taps.hpp>

namespace fewest::taps {

struct Position {
    int row = 0;
    int column = 0;
};

/// Replaces `flipped` with the tiles that tapping the tile at `tap` flips, each once.
void list_flipped(const Board& board, Position tap, std::vector<Position>& flipped);

}  // namespace fewest::taps
