#include "formats/forms/joined_reader.hpp"

#include <algorithm>

#include "formats/detect/labels.hpp"
#include "formats/detect/titles.hpp"
#include "formats/text/characters.hpp"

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

Joined joined_form(std::string_view text, const BoardBuilder& builder) {
    JoinedRows rows(text, builder.splitter());
    if (rows.joint() == '\0') return Joined::no;
    constexpr std::size_t rows_that_tell = 16;
    Cells cells;
    std::size_t count = 0;
    std::size_t symbols = 0;
    std::size_t characters = 0;
    std::size_t first_width = 0;
    bool same_widths = true;
    bool single_cells = true;
    bool label_at_an_end = false;
    for (; !rows.done() && count < rows_that_tell; ++count) {
        const std::string_view row = builder.splitter().trim(rows.next());
        if (rows.joint() == '|' && row.empty() && count == 0) return Joined::no;
        // Stockfish repeats the position under its diagram, after "Fen:".
        if (count == 0 && builder.splitter().has_mark(row, ':') && is_wordy(row.substr(0, row.find(':'))))
            return Joined::no;
        builder.splitter().split_cells(row, cells);
        const bool valid = builder.is_row(cells);
        for (const Cell& cell : cells) {
            std::string_view word = cell.word() ? cell.text : std::string_view();
            do {
                ++characters;
                symbols +=
                    valid || builder.meaning(cell.word() ? take_character(word) : cell.symbol) != Meaning::unknown ? 1
                                                                                                                   : 0;
            } while (!word.empty());
        }
        if (count == 0) first_width = cells.size();
        same_widths = same_widths && cells.size() == first_width;
        const std::optional<Label> label = count == 0 || rows.done() ? label_of(row) : std::nullopt;
        const bool is_label =
            label && label->prefix == 0 && (label->lettered ? row.size() == 1 : !valid || row.size() <= 2);
        label_at_an_end = label_at_an_end || is_label;
        single_cells = single_cells && (cells.size() <= 1 || is_label);
    }
    if (rows.joint() == '|') {
        if (single_cells && (count > 2 || !same_widths || first_width == 1))
            return same_widths ? Joined::single_cells : Joined::no;
        // "8 | r n b |": a framed row with its labels.
        if (label_at_an_end && !same_widths && count <= 3) return Joined::no;
    }
    const bool mostly_symbols = same_widths ? 2 * symbols >= characters : 4 * symbols >= 3 * characters;
    return mostly_symbols && symbols > 0 ? Joined::yes : Joined::no;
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
