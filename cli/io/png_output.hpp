// A drawing as PNG.
#pragma once

#include <fewest/draw.hpp>

#include "io/output.hpp"

namespace fewest::cli {

void write_png(Output& output, const Drawing& drawing);

}  // namespace fewest::cli
