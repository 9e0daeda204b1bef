#include "formats/forms/fen_reader.hpp"

#include <algorithm>

#include "formats/build/piece_symbols.hpp"
#include "formats/text/characters.hpp"
#include "removals/board_access.hpp"

namespace fewest::formats {
namespace {

bool ends_fen_field(char32_t code) {
    return is_space(code) || is_filler(code) || code == ';' || code == ',' || code == '"' || code == '[';
}

bool stands_on_fen_square(char32_t code) { return is_chess_piece(code) || code == '#'; }

}  // namespace

std::optional<Fen> fen_of(std::string_view text) {
    const CellSplitter splitter(U"");
    text = splitter.trim(text);
    if (text.starts_with('"')) text.remove_prefix(1);
    std::size_t characters = 0;
    std::size_t strays = 0;
    bool has_piece = false;
    bool has_count = false;
    std::string_view rest = text;
    for (; !rest.empty() && !ends_fen_field(first_character(rest).code); ++characters) {
        const char32_t code = take_character(rest);
        has_piece = has_piece || is_chess_piece(code);
        has_count = has_count || (is_digit(code) && code != '0');
        strays += stands_on_fen_square(code) || is_digit(code) || code == '/' ? 0 : 1;
    }
    Fen fen{text.substr(0, text.size() - rest.size())};
    if (fen.board.empty()) return std::nullopt;
    rest = splitter.trim(rest);
    fen.ranks = fen.board.find('/') < fen.board.size() - 1;
    fen.side_to_move = !rest.empty() && (to_upper(rest[0]) == 'W' || to_upper(rest[0]) == 'B') &&
                       (rest.size() == 1 || ends_fen_field(first_character(rest.substr(1)).code));
    // In "8 b . ." and "K b Q" the b is a bishop.
    if (!fen.ranks && (!has_piece || characters == 1)) {
        fen.side_to_move = rest == "w" || (fen.side_to_move && rest.substr(1).starts_with(" - -"));
    }
    const bool mask = fen.board.find_first_not_of("01#/X*x.-_") == std::string_view::npos;
    const bool counts = has_count && !mask;

    // With a typo it is still FEN, so that the typo is reported.
    if (fen.ranks && counts) return 4 * strays <= characters || fen.side_to_move ? std::optional(fen) : std::nullopt;
    if (strays > 0) return std::nullopt;
    const bool more_fields = !rest.empty() && !fen.board.ends_with('/') && rest.find('/') != 0;
    if (fen.ranks) return fen.side_to_move || (has_piece && more_fields) ? std::optional(fen) : std::nullopt;
    const bool alone = rest.empty() || rest == "\"";
    return fen.side_to_move ||
                   (counts &&
                    (has_piece || fen.board.find('#') != std::string_view::npos || fen.board.ends_with('/')) && alone)
               ? std::optional(fen)
               : std::nullopt;
}

void read_fen(const Fen& fen, const Line& line, BoardBuilder& builder) {
    builder.start(line.position_of(fen.board));
    Cells cells;
    for (std::string_view rest = fen.board; !rest.empty();) {
        const std::string_view rank = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(rank.size() + 1, rest.size()));
        cells.clear();
        for (std::string_view squares = rank; !squares.empty();) {
            const std::string_view here = squares;
            const char32_t code = first_character(here).code;
            const bool run = is_digit(code) && code != '0';
            const std::int64_t count = run ? take_number(squares) : 1;
            if (!run && !stands_on_fen_square(take_character(squares)) && code != '0') {
                fail(line.position_of(here),
                     "found " + describe(code) +
                         ", expected a piece (K Q R B N P), a wall (#) or a number of empty squares");
            }
            if (count > removals::longest_side - std::ssize(cells)) {
                fail(line.position_of(here), "found a rank of over 4,096 squares, expected at most so many");
            }
            for (std::int64_t left = count; left > 0; --left) cells.push_back({run ? U'.' : code, here});
        }
        builder.add_row(cells, line, rank);
    }
}

}  // namespace fewest::formats
