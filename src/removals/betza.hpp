// Betza's notation for fairy pieces, as far as it describes leapers and riders.
#pragma once

#include <string_view>
#include <vector>

#include "removals/moves.hpp"

namespace fewest::removals {

/// Each offset once, with its longest range. Throws std::invalid_argument, naming what it cannot take.
std::vector<Step> steps_of_betza(std::string_view moves);

}  // namespace fewest::removals
