// The shortcut for the contests' own layout: a whole board is taken straight from the bytes at hand.
// At the first surprise it gives up, with nothing consumed, and the general readers take over.
#pragma once

#include <fewest/taps_text.hpp>

#include "formats/build/removals_builder.hpp"
#include "formats/build/taps_builder.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

/// Only where the builder `suits_shortcut`.
bool try_contest_board(TextInput& input, const TapsBuilder& builder, taps::Level& level);
bool try_contest_board(TextInput& input, RemovalsBuilder& builder, removals::Level& level);

}  // namespace fewest::formats
