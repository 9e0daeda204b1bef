#include "formats/forms/chess_board_reader.hpp"

#include <string>

#include "formats/detect/headers.hpp"
#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

Line next_line_of_text(TextInput& input, LineJudge& judge, const std::string& expected) {
    while (const std::optional<Line> line = input.read_line()) {
        if (judge.kind_of(line->text) == LineKind::text) return *line;
    }
    fail({input.line_number(), 1}, "found the end of the input, expected " + expected);
}

[[noreturn]] void fail_at_line(const Line& line, const std::string& expected) {
    const std::string_view text = CellSplitter(U"").trim(line.text);
    fail(line.position_of(text), "found " + quote(text) + ", expected " + expected);
}

}  // namespace

void read_chess_board(TextInput& input, LineJudge& judge, GridReader& grids) {
    std::string expected = "the width after START";
    Line line = next_line_of_text(input, judge, expected);
    const std::optional<SizeLine> size = size_line_of(line.text);
    if (!size) fail_at_line(line, expected);
    Header header{size->values[1], size->values[0], line.position_of(size->text),
                  "; after START the width comes first, then the height"};
    if (size->count == 1) {
        expected = "the height after the width";
        line = next_line_of_text(input, judge, expected);
        const std::optional<SizeLine> height = size_line_of(line.text);
        if (!height || height->count != 1) fail_at_line(line, expected);
        header.rows = height->values[0];
    }
    grids.read_under(header);

    expected = "END after " + counted(header.rows, "row") + header.reminder;
    line = next_line_of_text(input, judge, expected);
    if (judge.column_labels(line.text) > 0) line = next_line_of_text(input, judge, expected);
    if (!is_keyword(line.text, "END")) fail_at_line(line, expected);
}

}  // namespace fewest::formats
