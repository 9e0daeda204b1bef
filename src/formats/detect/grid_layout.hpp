// Looks over the first rows of a grid to learn which fields are cells, and which are labels or padding.
// One row cannot tell: the 1 in "1 0 1" is a label only if "2 0 0" follows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "formats/build/board_builder.hpp"
#include "formats/detect/line_judge.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

/// The lines directly above the first row with a symbol in it.
struct LeadIn {
    std::size_t column_labels = 0;
    Position labels_position;
    /// Lines of nothing but separators, which may turn out to be rows.
    std::int64_t blank_rows = 0;
    std::size_t blank_fields = 0;
    Separator blank_separator = Separator::spaces;
    std::int64_t first_blank_line = 0;
    /// Whether they are `""`, as the blank cells of a sheet with one column are written.
    bool quoted_blanks = false;
    bool border = false;
    bool after_border = false;
};

struct Layout {
    Separator separator = Separator::spaces;
    /// Fields in a row, and which of them hold its labels and cells. The others must be blank.
    std::size_t fields = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    bool left_labels = false;
    bool right_labels = false;
    /// Whether a line of nothing but separators is a row, not a gap between boards.
    bool blank_rows = false;
    /// Whether the board has a symbol for its empty cells.
    bool spelled_out = false;
    /// The number of a line such as "|-|-|" that is the rule of a table, or 0.
    std::int64_t rule_line = 0;
};

struct GridContext {
    std::optional<Header> header;
    LeadIn lead_in;
    /// Whether an earlier board of this spreadsheet had a symbol for its empty cells.
    bool spelled_out_before = false;
};

/// The next line of the input is the first row. Nothing is consumed, and nothing past a header's last row is asked for.
Layout survey_grid(TextInput& input, LineJudge& judge, const GridContext& context);

}  // namespace fewest::formats
