// A graph has no grid to show, so its answer is lists of vertices.
#pragma once

#include <string>
#include <vector>

#include <fewest/draw.hpp>

namespace fewest::draw {

std::vector<std::string> paragraphs_on_graph(const Drawing& drawing);

}  // namespace fewest::draw
