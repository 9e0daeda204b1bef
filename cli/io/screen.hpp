// How `--show` suits the screen.
#pragma once

#include <fewest/draw.hpp>

namespace fewest::cli {

/// The width of the terminal, or else COLUMNS, or else 80. Colour only on a terminal, and not under NO_COLOR.
const TextStyle& screen_style();

/// The width of the terminal behind a descriptor, or 0 if there is none or it does not say.
int terminal_width(int descriptor);

}  // namespace fewest::cli
