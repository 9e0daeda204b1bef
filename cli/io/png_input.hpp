// PNG input, a pixel a tile. The library reads no PNG, so the pixels reach it as a PBM.
#pragma once

#include <fewest/input.hpp>

#include "io/input.hpp"

namespace fewest::cli {

bool holds_png(Input& input);

/// The bytes of a binary PBM for each PNG in the input, each decoded when it is asked for.
/// The source throws InputError, whose line and column are those of a pixel. `input` must outlive it.
Source png_as_pbm(Input& input);

}  // namespace fewest::cli
