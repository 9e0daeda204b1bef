// Accepts only what the contests' statements allow, to the byte: a validator for problem setters.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/build/board_builder.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

class StrictReader {
public:
    /// The input must not be decoded: a byte-order mark is an error here.
    StrictReader(TextInput& input, BoardBuilder& builder) : input_(input), builder_(builder) {}

    /// Fills the builder with the next board, or returns false at the end.
    bool next() { return !finished_ && (builder_.puzzle() == Puzzle::taps ? next_billboard() : next_chess_board()); }

private:
    bool next_billboard();
    bool next_chess_board();

    void begin_line(const std::string& expected);
    void end_line();
    void take_text(std::string_view text, const std::string& expected);
    std::int64_t take_size(const std::string& name, int most);
    void take_cell(std::string_view symbols, const std::string& expected);
    [[noreturn]] void fail_expecting(const std::string& expected) const;

    TextInput& input_;
    BoardBuilder& builder_;
    Line line_;
    /// What is left of the line.
    std::string_view rest_;
    Cells cells_;
    std::int64_t boards_ = 0;
    bool finished_ = false;
};

}  // namespace fewest::formats
