#include "formats/text/foreign_files.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

struct Signature {
    std::string_view bytes;
    std::string_view message;
};

constexpr std::array<Signature, 10> signatures = {{
    {"\x89PNG", "found a PNG picture, expected text or PBM; the command `fewest taps` reads PNG, the library does not"},
    {"\xFF\xD8\xFF", "found a JPEG picture, expected text, PBM or PNG"},
    {"GIF87a", "found a GIF picture, expected text, PBM or PNG"},
    {"GIF89a", "found a GIF picture, expected text, PBM or PNG"},
    {"%PDF-", "found a PDF document, expected text"},
    {"{\\rtf", "found a rich text document, expected plain text"},
    {"PK\x03\x04", "found a ZIP archive or an office document, expected text; save a spreadsheet as CSV"},
    {"\xD0\xCF\x11\xE0", "found an office document, expected text; save a spreadsheet as CSV"},
    {"\x1F\x8B", "found gzip data, expected text; unpack it first"},
    {"SAVEFILE:", "found a save file of Flip or another of Simon Tatham's puzzles, expected a board or a game ID"},
}};

bool is_dimacs_problem(std::string_view line) {
    constexpr std::array<std::string_view, 5> starts = {"p edge", "p col ", "p cnf ", "p wcnf ", "p td "};
    return std::any_of(starts.begin(), starts.end(), [line](auto start) { return line.starts_with(start); });
}

bool is_dimacs_comment(std::string_view line) { return line == "c" || line.starts_with("c "); }

bool at_dimacs(TextInput& input, std::string_view start) {
    if (!is_dimacs_comment(start)) return is_dimacs_problem(start);
    const TextInput::Lookahead lookahead(input);
    std::optional<Line> line = input.read_line();
    while (line && is_dimacs_comment(line->text) && !lookahead.far()) line = input.read_line();
    return line && is_dimacs_problem(line->text);
}

// A tag that PGN requires, or an opening move such as "1. e4" or "1.Nf3".
bool starts_pgn(std::string_view line) {
    for (const std::string_view tag : {"[Event \"", "[Site \"", "[Date \"", "[White \"", "[Result \"", "[FEN \""}) {
        if (line.starts_with(tag)) return true;
    }
    if (!line.starts_with("1.")) return false;
    line.remove_prefix(line.starts_with("1. ") ? 3 : 2);
    if (line.starts_with('N')) line.remove_prefix(1);
    return line.size() > 4 && line[0] >= 'a' && line[0] <= 'h' && (line[1] == '3' || line[1] == '4') &&
           line[2] == ' ' && is_ascii_letter(line[3]) && line.find(" 2.") != std::string_view::npos;
}

}  // namespace

void refuse_foreign_file(TextInput& input, std::string_view start) {
    const Position position{input.line_number(), 1};
    for (const Signature& signature : signatures) {
        if (start.starts_with(signature.bytes)) fail(position, std::string(signature.message));
    }
    if (starts_pgn(start)) fail(position, "found a game of chess in PGN, expected a board, such as a position in FEN");
    if (at_dimacs(input, start)) fail(position, "found a DIMACS file, expected a board; graphs are not read");
}

}  // namespace fewest::formats
