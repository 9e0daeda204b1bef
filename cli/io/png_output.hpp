// A drawing as PNG.
#pragma once

#include <fewest/draw.hpp>

namespace fewest::cli {

void write_png(const Sink& sink, const Drawing& drawing);

}  // namespace fewest::cli
