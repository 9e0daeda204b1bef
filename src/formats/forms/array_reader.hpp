// Reads an array of rows, or an array of such boards one board at a time.
#pragma once

#include "formats/build/board_builder.hpp"
#include "formats/data/brackets.hpp"

namespace fewest::formats {

class ArrayReader {
public:
    /// For the arrays that start on the next line of the input.
    ArrayReader(TextInput& input, BoardBuilder& builder)
        : builder_(builder), brackets_(input, builder.splitter(), most_cells) {}

    /// False once they are over and the input is at the start of a line.
    bool read_board();

private:
    bool at_flat_board(bool inside);

    BoardBuilder& builder_;
    Brackets brackets_;
    bool started_ = false;
    bool in_list_ = false;
};

}  // namespace fewest::formats
