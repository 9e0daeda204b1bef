// Lays the rules that a level or the options state on a finished board. All throw std::invalid_argument.
#pragma once

#include <string>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

namespace fewest::formats {

taps::Rules rules_of(const taps::StatedRules& stated);

/// Whether there is more than a board is made with.
bool adds_to_board(const taps::StatedRules& stated);
bool adds_to_board(const removals::StatedRules& stated);
/// With `may_be_flat`, one list serves for what has a value a square. On a board of one row it always does.
void add_to_board(const taps::StatedRules& stated, bool may_be_flat, taps::Board& board);
void add_to_board(const removals::StatedRules& stated, bool may_be_flat, removals::Board& board);

/// "row 1, column 1" for the first square.
std::string square_name(int row, int column);

}  // namespace fewest::formats
