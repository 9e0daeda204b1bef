// Reads a board that has a row a line, with or without a header, labels and borders.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/build/board_builder.hpp"
#include "formats/detect/grid_layout.hpp"
#include "formats/detect/labels.hpp"
#include "formats/detect/line_judge.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

class GridReader {
public:
    GridReader(TextInput& input, BoardBuilder& builder, LineJudge& judge)
        : input_(input), builder_(builder), splitter_(builder.splitter()), judge_(judge) {}

    /// Notes a line that is not text, since it may belong to the next grid. An empty line forgets them all.
    void note(const Line& line, LineKind kind);
    void note_column_labels(const Line& line, std::size_t count);
    void forget_notes() noexcept { context_.lead_in = {}; }
    [[nodiscard]] const LeadIn& notes() const noexcept { return context_.lead_in; }

    /// Reads up to the last row that the header promises, and not a byte further.
    void read_under(const Header& header);
    /// Reads from the next line to the grid's end. `titled` says that a title or a comment stands above it.
    void read_bare(bool titled);
    /// Reads as many rows from the next line on as the options ask for.
    void read_sized();
    /// Makes a board of the lines noted, if they are rows of blank cells and nothing else.
    bool read_blank_board();

private:
    struct Problem {
        Position position;
        std::string message;
    };
    /// The indentation of a row, and its cells plus the spaces between them.
    struct Extent {
        std::ptrdiff_t first = 0;
        std::ptrdiff_t size = 0;
        bool operator==(const Extent&) const = default;
    };

    void read_lead_in();
    void read_rows();
    /// False if the grid has ended.
    bool read_line(const Line& line);
    bool read_blank_line(const Line& line);
    bool read_text(const Line& line);
    bool ends_bare_grid(const Line& line);
    bool try_plain_row(const Line& line);
    std::optional<Problem> try_row(const Line& line);
    std::optional<Problem> drop_label(const Line& line, bool left, LabelRun& run);
    void add_blank_rows(std::int64_t count, std::size_t width, std::int64_t line);
    void note_spacing(const Line& line);
    void require_no_same_grid_after(const Line& line, std::string_view what);
    void require_label_count(std::size_t count, Position position) const;
    void check_whole_grid() const;
    void give_notes() const;
    [[noreturn]] void fail_short(Position position, const std::string& found) const;

    TextInput& input_;
    BoardBuilder& builder_;
    const CellSplitter& splitter_;
    LineJudge& judge_;
    GridContext context_;
    Cells cells_;

    /// What is known of the grid being read.
    struct Progress {
        Layout layout;
        LabelRun left_labels;
        LabelRun right_labels;
        std::optional<Extent> first_extent;
        std::int64_t first_uneven_line = 0;
        std::int64_t last_line = 0;
        bool titled = false;
        bool after_border = false;
        bool inner_border = false;
        bool blank_row = false;
        bool rows_touch = false;
        bool only_dashes = true;
        bool digits = false;
    } grid_;
};

}  // namespace fewest::formats
