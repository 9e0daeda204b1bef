// Reads a board on one line, with its rows joined by / or |.
#pragma once

#include <cstdint>
#include <string_view>

#include "formats/build/board_builder.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

enum class Joined : std::uint8_t {
    no,
    yes,
    /// Such as "X|.|X": a board of one column, or a row with bars between its cells.
    single_cells
};

/// A typo does not change the verdict, so that it is reported and not skipped as a title.
Joined joined_form(std::string_view text, const BoardBuilder& builder);

void read_joined(const Line& line, BoardBuilder& builder);

}  // namespace fewest::formats
