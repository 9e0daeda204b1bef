// Reads a board that has a row a line, with or without a header, labels and borders.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "formats/grid/layout.hpp"

namespace fewest::formats {

class GridReader {
public:
    explicit GridReader(Lines& lines) : lines_(lines), input_(lines.input), builder_(lines.builder) {}

    /// What may belong to the next grid. Reading one clears it.
    LeadIn above;
    /// Adds a line that is not text to that.
    void note(const Line& line, LineKind kind);
    /// The same for column labels. False if a copy of the next line is none.
    bool note_labels(const Line& line, const Shape& shape);
    /// Takes the column labels under the latest grid. False if the line is none.
    bool check_labels_below(const Line& line, const Shape& shape);

    /// Reads up to the last row that the header promises, and not a byte further.
    void read_under(const Header& header);
    /// Reads from the next line to the grid's end. `titled` says that a title or a comment stands above it.
    void read_bare(bool titled);
    /// Makes a board of the lines noted, if they are rows of blank cells and nothing else.
    bool read_blank_board();
    [[nodiscard]] bool had_row_labels() const noexcept { return grid_.layout.left_labels; }

private:
    struct Problem {
        Position position;
        std::string message;
    };

    void read_lead_in();
    void read_rows(bool titled);
    /// False if the grid has ended.
    bool read_line(const Line& line, bool titled);
    bool ends_at_text(const Line& line, bool titled);
    bool try_plain_row(const Line& line);
    std::optional<Problem> try_row(const Line& line);
    void add_blank_rows(std::int64_t count, std::size_t width);
    void note_spacing(const Line& line, std::string_view cells, std::size_t count);
    void require_no_same_grid_after(Position position, std::string_view what);
    void require_fitting(const ColumnLabels& labels, Position position) const;
    void check_whole_grid();
    [[noreturn]] void fail_short(Position position, const std::string& found) const;

    Lines& lines_;
    TextInput& input_;
    BoardBuilder& builder_;
    std::optional<Header> header_;
    bool spelled_out_before_ = false;
    Cells cells_;

    /// What is known of the latest grid.
    struct Progress {
        Layout layout;
        LabelRun left_labels;
        LabelRun right_labels;
        /// Where the first row's cells start, and how many spaces they have between them.
        std::optional<std::pair<std::ptrdiff_t, std::ptrdiff_t>> spacing;
        std::int64_t first_uneven_line = 0;
        std::int64_t last_line = 0;
        std::int64_t inner_borders = 0;
        bool after_border = false;
        bool blank_row = false;
        bool digits = false;
        bool pawns = false;
    } grid_;
};

}  // namespace fewest::formats
