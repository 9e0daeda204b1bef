// Digits and letters as pen strokes, so that pixels need no font.
#pragma once

#include <string_view>

namespace fewest::draw {

/// SVG path data for a digit, an ASCII letter, `.` or `?`, centred on x = 28 with its baseline at y = 80.
std::string_view glyph_of(char character);

}  // namespace fewest::draw
