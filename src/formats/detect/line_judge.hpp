// Says what a line looks like. It decides nothing that depends on where the line stands.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/build/board_builder.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

enum class LineKind : std::uint8_t {
    empty,        ///< Also a Markdown code fence and Excel's sep= line.
    comment,      ///< After `//`, or `# ` and a word, or a whole line in `/* */`.
    border,       ///< Of a box.
    table_rule,   ///< Under the heading of a Markdown table.
    blank_cells,  ///< Only separators.
    text
};

struct RowShape {
    /// Whether the line could be a row, without the labels it may have.
    bool valid = false;
    /// Whether its first field looks like a label.
    bool may_have_label = false;
    /// Whether the row has nothing but numerals, blanks, walls and the symbols that options name.
    bool only_bits = false;
    Separator separator = Separator::spaces;
    /// Counts with the labels but without blanks at the ends.
    std::size_t fields = 0;
    std::size_t words = 0;
    std::size_t cells = 0;
    /// How many of the cells are symbols.
    std::size_t symbols = 0;
    /// Cells without the labels. For a line that is not valid, without all that might be labels.
    std::size_t width = 0;
    /// Whether there are such labels, and at least half of the cells between them are symbols or all are blank.
    bool labelled_cells = false;
};

/// The first line of text after the next line, past empty lines, comments, borders and column labels.
struct NextRow {
    bool exists = false;
    /// No empty line comes before it.
    bool adjacent = true;
    /// A border or column labels come before it.
    bool framed = false;
    RowShape shape;
    /// In characters, without the spaces around it.
    std::int64_t length = 0;
    /// Its start.
    std::string text;
};

class LineJudge {
public:
    explicit LineJudge(const BoardBuilder& builder) : builder_(builder), splitter_(builder.splitter()) {}

    [[nodiscard]] const BoardBuilder& builder() const noexcept { return builder_; }

    LineKind kind_of(std::string_view text);
    /// Beside rows with bars, "-----" is a border and "---|---" a rule. Elsewhere they are a row and a board.
    LineKind kind_beside_bars(std::string_view text);
    RowShape shape_of(std::string_view text);
    /// How many columns the line labels; 0 if it is no labels or could be a row.
    std::size_t column_labels(std::string_view text);

    // These look ahead, so lines that were peeked at before are no longer valid.

    /// Whether the next line is a lone # above a comment.
    bool hash_leads_to_comment(TextInput& input);
    NextRow row_after_next_line(TextInput& input);

private:
    [[nodiscard]] bool is_comment(std::string_view text);
    [[nodiscard]] bool is_table_rule(std::string_view text);
    [[nodiscard]] bool is_surely_column_labels(std::string_view text);
    [[nodiscard]] bool is_border(std::string_view text) const;

    const BoardBuilder& builder_;
    const CellSplitter& splitter_;
    Cells fields_;
    Cells cells_;
};

}  // namespace fewest::formats
