// Says what a line is by itself. What depends on its neighbours is in `headers`, `titles` and `layout`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/build/board_builder.hpp"
#include "formats/grid/labels.hpp"

namespace fewest::formats {

enum class LineKind : std::uint8_t {
    empty,       ///< Also a Markdown code fence and Excel's sep= line.
    comment,     ///< After `//`, or `# ` and a word, or a whole line in `/* */`.
    border,      ///< Of a box.
    table_rule,  ///< Under the heading of a Markdown table.
    blanks,      ///< Only separators.
    text
};

/// A line of text, taken as a row.
struct Shape {
    Separator separator = Separator::spaces;
    /// All of them, and those from the first that is not blank to the last.
    std::size_t fields = 0;
    std::size_t inner_fields = 0;
    /// The spaces or blank cells before those.
    std::size_t indent = 0;
    /// Whether its symbols go together, and which labels must go for that.
    bool is_row = false;
    bool left_label = false;
    bool right_label = false;
    /// Of the cells between those labels.
    std::u32string symbols{};
    /// What it would label.
    ColumnLabels labels{};

    [[nodiscard]] bool is_bare_row() const noexcept { return is_row && !left_label && !right_label; }
    /// "2 1 0" is rather a row with its label.
    [[nodiscard]] bool is_labels() const noexcept {
        return labels.count > 1 && !is_bare_row() && (!is_row || labels.lettered || !labels.descending);
    }
};

struct NextRow {
    /// No empty line comes before it.
    bool adjacent = true;
    /// A border comes before it.
    bool framed = false;
    Shape shape{};
    std::string text{};
};

class Lines {
public:
    Lines(TextInput& text, BoardBuilder& board) : input(text), builder(board), splitter(board.splitter()) {}

    /// Beside rows with bars, "-----" is a border and "---|---" a rule. Elsewhere they are a row and a board.
    [[nodiscard]] LineKind kind_of(std::string_view text, bool beside_bars = false) const;
    [[nodiscard]] Shape shape_of(std::string_view text) const;
    [[nodiscard]] Cells fields_of(std::string_view text) const;
    /// Of the cells in these fields.
    [[nodiscard]] std::u32string symbols_in(std::span<const Cell> fields) const;

    // These look ahead, so a line that was peeked at before is no longer valid.

    /// The first line of text after the next line.
    std::optional<NextRow> row_after_next_line();
    bool comment_follows_next_line();

    TextInput& input;
    BoardBuilder& builder;
    const CellSplitter& splitter;

private:
    [[nodiscard]] bool is_comment(std::string_view text) const;
    [[nodiscard]] bool is_border(std::string_view text) const;
    [[nodiscard]] bool is_table_rule(std::string_view text) const;
};

/// Whether it has at least three different letters.
bool is_wordy(std::string_view text);

}  // namespace fewest::formats
