// The solutions that the contests expected, each written square by square and again with bit masks.
#pragma once

#include <string>
#include <vector>

namespace textbook {

/// The rows of a board: X and . for taps; K, Q, R, B, N and E for removals.
using Rows = std::vector<std::string>;

/// Tries every first row and chases the rest. Both return -1 for an unsolvable board.
int taps_by_tiles(const Rows& board);
int taps_by_masks(const Rows& board);

/// Tries every subset of the pieces.
int removals_by_squares(const Rows& board);
int removals_by_masks(const Rows& board);

}  // namespace textbook
