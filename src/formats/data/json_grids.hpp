// The rows of a board as JSON values, from a level or from brackets. All throw BadValue.
#pragma once

#include <string_view>

#include "formats/build/board_builder.hpp"
#include "formats/data/document.hpp"

namespace fewest::formats {

/// A string, or a list of cells in which null stands for `null_symbol`.
void add_json_row(const Json& row, char32_t null_symbol, BoardBuilder& builder);
/// Whether the value is one string or list with all the cells that the wanted size has.
bool is_flat_board(const Json& value, const BoardBuilder& builder);
/// Adds a list of rows, or a flat board, to a board that has been started.
void add_json_grid(const Json& grid, char32_t null_symbol, BoardBuilder& builder);

}  // namespace fewest::formats
