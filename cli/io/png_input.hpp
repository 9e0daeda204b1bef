// PNG input, a pixel a tile. The library reads no PNG, so the pixels reach it as a PBM.
#pragma once

#include <fewest/input.hpp>

#include "io/input.hpp"

namespace fewest::cli {

inline constexpr std::string_view png_start = "\x89PNG";

/// The bytes of a binary PBM for each PNG in `pngs`, each decoded when it is asked for.
/// The source throws InputError, whose line and column are those of a pixel.
Source png_as_pbm(Source pngs);

inline bool holds_png(Input& input) { return input.continues_with(png_start); }
inline Source png_as_pbm(Input& input) { return png_as_pbm(input.source()); }

}  // namespace fewest::cli
