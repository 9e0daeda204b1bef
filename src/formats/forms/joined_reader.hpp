// Reads a board on one line, with its rows joined by / or |.
#pragma once

#include <string_view>

#include "formats/build/board_builder.hpp"

namespace fewest::formats {

/// A typo does not change the verdict, so that it is reported and not skipped as a title.
bool is_joined(std::string_view text, const BoardBuilder& builder);
/// Whether it is like "X|.|X": a board of one column, or a row with bars between its cells.
bool has_single_cells(std::string_view text, const BoardBuilder& builder);

void read_joined(const Line& line, BoardBuilder& builder);

}  // namespace fewest::formats
