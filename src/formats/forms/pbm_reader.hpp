// Reads a PBM picture, plain (P1) or raw (P4), a pixel a tile. A 1 is black.
#pragma once

#include "formats/build/taps_builder.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

/// Whether the next line starts a picture of the Netpbm family: P and a digit, then a number or a comment.
/// On a chess board "P1" is also a rank of FEN, and # a wall, so there a comment does not count.
bool at_netpbm(TextInput& input, bool comment_counts);

/// Reads one picture and nothing after it.
void read_pbm(TextInput& input, TapsBuilder& builder);
/// Skips the next line. PBM allows any text after the last pixel, but digits are more likely rows that the size leaves
/// out.
void skip_after_picture(TextInput& input);

}  // namespace fewest::formats
