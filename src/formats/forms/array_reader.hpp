// Reads an array of rows, or an array of such boards one board at a time. A row is an array of cells or a string.
// Nothing here recurses, and nesting past three levels is refused at its fourth bracket.
#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "formats/build/board_builder.hpp"
#include "formats/text/array_tokens.hpp"
#include "formats/text/scanner.hpp"

namespace fewest::formats {

/// Where the array starts in a line such as "[[1, 0]," or "board = np.array([[1, 0],", or npos if it is no such line.
std::size_t find_array(std::string_view line_start, const CellSplitter& splitter);

class ArrayReader {
public:
    ArrayReader(TextInput& input, BoardBuilder& builder) : input_(input), builder_(builder), scanner_(input) {}

    /// Starts on the next line of the input, `offset` bytes in. Follow it with `read_board`.
    void open(std::size_t offset);
    /// False once the arrays are over and the input is at the start of a line.
    bool read_board();

private:
    enum class State : std::uint8_t { closed, before_array, in_list, after_array };

    const ArrayToken& peek(std::size_t ahead = 0);
    ArrayToken take();
    /// Takes the closing bracket if it is next.
    bool closes(char32_t bracket);
    [[noreturn]] void fail_expecting(const std::string& expected);
    [[nodiscard]] bool is_row_string(const ArrayToken& token) const;

    int count_levels();
    /// Whether one starts so many tokens ahead.
    bool at_flat_board(std::size_t ahead);
    void read_flat_board();
    void read_rows();
    void read_flat_rows();
    /// Up to a closing bracket or a semicolon, which is left. Returns whether all were strings.
    bool read_cells();
    void add_cells();
    void add_string_row(const ArrayToken& token);
    /// True if another array starts on this line.
    bool finish_line();

    TextInput& input_;
    BoardBuilder& builder_;
    Scanner scanner_;
    State state_ = State::closed;
    char32_t list_bracket_ = 0;
    std::deque<ArrayToken> ahead_;
    Cells cells_;
    std::vector<Position> positions_;
};

}  // namespace fewest::formats
