#include "formats/forms/joined_reader.hpp"

#include <algorithm>

namespace fewest::formats {
namespace {

/// The rows of the line, one at a time.
class JoinedRows {
public:
    JoinedRows(std::string_view text, const CellSplitter& splitter) : splitter_(splitter) {
        // As in source code: "X./.X",  // level 1
        rest_ = splitter.trim(splitter.without_comment(text));
        if (rest_.ends_with("\",") || rest_.ends_with("',") || rest_.ends_with("\";")) rest_.remove_suffix(1);
        if (rest_.find('"', 1) + 1 == rest_.size() || rest_.starts_with('\'')) rest_ = splitter.make_cell(rest_).text;
        joint_ = splitter.has_mark(rest_, '/') ? '/' : splitter.has_mark(rest_, '|') ? '|' : '\0';
    }

    [[nodiscard]] char joint() const { return joint_; }
    [[nodiscard]] bool done() const { return splitter_.trim(rest_).empty(); }

    std::string_view next() {
        const std::string_view row = rest_.substr(0, rest_.find(joint_));
        rest_.remove_prefix(std::min(row.size() + 1, rest_.size()));
        return row;
    }

private:
    const CellSplitter& splitter_;
    std::string_view rest_;
    char joint_;
};

}  // namespace

bool is_joined(std::string_view text, const BoardBuilder& builder) {
    constexpr int rows_that_tell = 16;
    const CellSplitter& splitter = builder.splitter();
    JoinedRows rows(text, splitter);
    // Stockfish repeats the position under its diagram, after "Fen:".
    if (rows.joint() == '\0' || splitter.has_mark(text.substr(0, text.find(rows.joint())), ':')) return false;
    Cells cells;
    std::size_t symbols = 0;
    std::size_t all = 0;
    std::size_t width = 0;
    bool same_widths = true;
    bool has_frame = false;
    for (int count = 0; !rows.done() && count < rows_that_tell; ++count) {
        const std::string_view row = splitter.trim(rows.next());
        splitter.split_cells(row, cells);
        if (count == 0) width = cells.size();
        if (count == 0 || rows.done())
            has_frame = has_frame || cells.size() < 2 || (row.size() == 2 && is_digit(row[0]));
        same_widths = same_widths && cells.size() == width;
        const bool is_row = builder.is_row(symbols_of(cells));
        for (const Cell& cell : cells) {
            all += cell.word() ? cell.text.size() : 1;
            symbols += is_row || builder.meaning(cell.symbol) != Meaning::unknown ? 1 : 0;
        }
    }
    // Bars with little or nothing outside them are a frame with its labels.
    return symbols > 0 &&
           (same_widths ? 2 * symbols >= all : (rows.joint() == '/' || !has_frame) && 4 * symbols >= 3 * all);
}

bool has_single_cells(std::string_view text, const BoardBuilder& builder) {
    JoinedRows rows(text, builder.splitter());
    return rows.joint() == '|' && !builder.splitter().make_cell(rows.next()).word();
}

void read_joined(const Line& line, BoardBuilder& builder) {
    const CellSplitter& splitter = builder.splitter();
    builder.start(line.position_of(splitter.trim(line.text)));
    Cells cells;
    for (JoinedRows rows(line.text, splitter); !rows.done();) {
        const std::string_view row = rows.next();
        splitter.split_cells(row, cells);
        builder.add_row(cells, line, row);
    }
    if (splitter.has_mark(splitter.trim(line.text), ' ') &&
        splitter.trim(line.text).find("  ") != std::string_view::npos && !builder.has_empty()) {
        fail(builder.position(), "found runs of spaces, expected a symbol such as '.' for each empty cell");
    }
}

}  // namespace fewest::formats
