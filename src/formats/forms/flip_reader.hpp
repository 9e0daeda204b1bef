// Reads a game ID of Simon Tatham's Flip: "WxH:matrix,grid", both in hexadecimal with the high bit first.
// Bit i * W * H + j of the matrix says that tapping tile i flips tile j.
#pragma once

#include <string_view>

#include "formats/build/taps_builder.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

inline constexpr std::int64_t most_flip_tiles = std::int64_t{128} * 128;

/// Whether a line starts like a game ID, or like the random seed that the game offers beside it.
bool starts_flip_id(std::string_view text);

void read_flip_id(TextInput& input, TapsBuilder& builder);

}  // namespace fewest::formats
