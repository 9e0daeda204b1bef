// Data in brackets, as JSON, Python, NumPy, MATLAB, C and Mathematica write it: for grids, points and weights alike.
// It is read a row at a time, and each row becomes JSON.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/data/document.hpp"
#include "formats/text/cells.hpp"

namespace fewest::formats {

/// Whether a line starts like "[[1, 0]," or "board = np.array([[1, 0],", and not like the title "[Level 1]".
bool starts_brackets(std::string_view line_start, const CellSplitter& splitter);

class Brackets {
public:
    using Take = std::function<void(const Json& value)>;

    /// Steps to the first bracket of the next line. A list of over `longest_list` values is refused.
    Brackets(TextInput& input, const CellSplitter& splitter, std::size_t longest_list);

    /// Of the next value: 0 for a cell, 1 for a list of cells or a string of several, and so on.
    [[nodiscard]] int depth();
    [[nodiscard]] Position position() { return skip_gap(), scanner_.position(); }
    /// Steps into the list that comes next.
    void enter();
    /// Whether that list has another item. If not, steps out of it.
    bool more();
    /// Reads the next value whole. What `take` refuses is reported at its place.
    void read(const Take& take);
    /// The same for the next value, or with `inside` its first item, but nothing is consumed.
    void peek(bool inside, const Take& take);
    /// Reads a list of rows, or rows that stand one a line. A list of cells that stands alone goes to `take_lone`.
    void read_rows(const Take& take_row, const Take& take_lone);
    /// After a value that is in no list: whether another starts on this line. If not, steps to the next line.
    bool another();

private:
    /// For looking ahead.
    Brackets(const Brackets& other, const Scanner& scanner)
        : input_(other.input_), splitter_(other.splitter_), longest_list_(other.longest_list_), scanner_(scanner) {}

    void skip_gap();
    /// Steps over `name(`, as in array([1, 0]) and np.float64(1.5).
    bool enter_call();
    void leave_call();
    void read_value();
    void read_list();
    Json read_string();
    Json read_word();

    TextInput& input_;
    const CellSplitter& splitter_;
    std::size_t longest_list_;
    Scanner scanner_;
    Document document_;
    /// The closing brackets that are awaited, with a `c` for each call.
    std::string open_;
    bool at_line_start_ = false;
};

}  // namespace fewest::formats
