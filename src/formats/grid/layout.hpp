// Chooses once, from the first rows of a grid, which fields are cells and which are labels or padding.
// One row cannot tell: the 1 in "1 0 1" is a label only if "2 0 0" follows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "formats/grid/lines.hpp"

namespace fewest::formats {

/// What stands directly above the first row with a symbol in it.
struct LeadIn {
    ColumnLabels labels{};
    Position labels_position{};
    /// Whether the labels leave a corner free for those of the rows.
    bool corner = false;
    /// Lines of nothing but separators, which may turn out to be rows.
    std::int64_t blank_rows = 0;
    std::int64_t first_blank_line = 0;
    Shape blanks{};
    /// The borders so far, and the bytes in the last.
    int borders = 0;
    std::size_t border_size = 0;
    bool after_border = false;
};

struct Layout {
    Separator separator = Separator::spaces;
    /// The fields in a row, and which of them hold its labels and cells. The others must be blank.
    std::size_t fields = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    bool left_labels = false;
    bool right_labels = false;
    /// Whether a line of nothing but separators is a row, and no gap between boards.
    bool blank_rows = false;
    /// Whether the grid has a symbol for its empty cells.
    bool spelled_out = false;
    /// The number of a line such as "|-|-|" that is the rule of a table, or 0.
    std::int64_t rule_line = 0;

    [[nodiscard]] bool barred() const noexcept { return separator == Separator::bar; }
    [[nodiscard]] std::size_t labels() const noexcept { return (left_labels ? 1 : 0) + (right_labels ? 1 : 0); }
};

/// The next line of the input is the first row. Nothing is consumed, and nothing past a header's last row is asked for.
/// `spelled_out_before` says that an earlier board of the sheet had a symbol for its empty cells.
Layout choose_layout(Lines& lines, const std::optional<Header>& header, const LeadIn& above, bool spelled_out_before);

}  // namespace fewest::formats
