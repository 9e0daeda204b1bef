// The members of a level that are grids.
#pragma once

#include <string_view>

#include <fewest/input.hpp>

#include "formats/build/board_builder.hpp"
#include "formats/json/json_value.hpp"

namespace fewest::formats {

/// Fills the builder from an array of rows, or from one string in any text form. Under --size it may be flat.
void read_json_grid(JsonValue grid, std::string_view key, BoardBuilder& builder);

/// Rows of numbers, or one list, which is one row.
WeightTable read_json_weights(JsonValue weights);

}  // namespace fewest::formats
