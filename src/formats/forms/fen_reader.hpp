// Reads FEN and EPD of any board size: ranks joined by /, with a number for each run of empty squares.
#pragma once

#include <optional>
#include <string_view>

#include "formats/build/board_builder.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

struct Fen {
    /// The first field: a piece of the line.
    std::string_view board;
    /// The pieces in hand, in brackets or as a ninth field.
    std::string_view pocket{};
    /// Whether it has several ranks.
    bool ranks = false;
    /// Whether a side to move follows.
    bool side_to_move = false;
};

/// One rank alone, such as "Q1", may as well be a title or a row; the caller decides.
std::optional<Fen> fen_of(std::string_view text, const BoardBuilder& builder);

/// The pocket of crazyhouse is dropped, with a note.
void read_fen(const Fen& fen, const Line& line, BoardBuilder& builder, TextInput& input);

}  // namespace fewest::formats
