// The shortcut for the contests' own layout: a whole board is taken straight from the bytes at hand.
// At the first surprise it gives up, with nothing consumed, and the general readers take over.
#pragma once

#include <fewest/taps.hpp>

#include "formats/build/removals_builder.hpp"
#include "formats/build/taps_builder.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

/// Only for options under which X is black and '.' is white.
bool try_contest_board(TextInput& input, const TapsBuilder& builder, taps::Board& board);
bool try_contest_board(TextInput& input, RemovalsBuilder& builder, removals::Board& board);

}  // namespace fewest::formats
