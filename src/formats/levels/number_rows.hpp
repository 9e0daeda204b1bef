// Rows of numbers, for weights and points: lines of CSV or between spaces, or an array of arrays.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/text/array_tokens.hpp"
#include "formats/text/cells.hpp"

namespace fewest::formats {

struct NumberRow {
    /// NaN for a blank.
    std::vector<double> values;
    Position position;
};

class NumberRows {
public:
    /// Skips to the first row. Lines of text above it get a note, except the last if `wants_header`.
    NumberRows(TextInput& input, bool wants_header);

    /// False at the end of the input, or of the array.
    bool next(NumberRow& row);
    /// The fields of the line of text above the first row, in capitals.
    [[nodiscard]] const std::vector<std::string>& header() const noexcept { return header_; }
    /// Whether more than spaces and comments is left.
    bool has_more();

private:
    bool next_line(NumberRow& row);
    bool next_array(NumberRow& row);
    /// Returns false for a line without any.
    bool split(const Line& line);

    TextInput& input_;
    Scanner scanner_;
    CellSplitter splitter_{U""};
    Cells fields_;
    std::vector<std::string> header_;
    /// The brackets that are open, by their closing ones.
    std::u32string open_;
    bool array_ = false;
    bool ended_ = false;
};

}  // namespace fewest::formats
