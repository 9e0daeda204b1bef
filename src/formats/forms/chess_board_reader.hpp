// Reads what follows START: the width, the height, the rows and END.
#pragma once

#include "formats/detect/line_judge.hpp"
#include "formats/forms/grid_reader.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

void read_chess_board(TextInput& input, LineJudge& judge, GridReader& grids);

}  // namespace fewest::formats
