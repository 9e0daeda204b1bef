#include "formats/text/foreign_files.hpp"

#include <array>
#include <string>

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

void refuse_foreign_file(std::string_view start, Position position) {
    for (const Signature& signature : signatures) {
        if (start.starts_with(signature.bytes)) fail(position, std::string(signature.message));
    }
    if (start.substr(0, 2).find('\0') != std::string_view::npos && start.size() > 1 && position.line == 1) {
        fail(position, "found the character U+0000, expected UTF-8, or UTF-16 with a byte-order mark");
    }
    if (starts_pgn(start)) fail(position, "found a game of chess in PGN, expected a board, such as a position in FEN");
}

}  // namespace fewest::formats
