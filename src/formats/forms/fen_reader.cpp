#include "formats/forms/fen_reader.hpp"

#include <algorithm>

#include "formats/build/piece_alphabet.hpp"
#include "removals/board_access.hpp"

namespace fewest::formats {
namespace {

bool ends_fen_field(char32_t code) {
    return is_space(code) || is_filler(code) || code == ';' || code == ',' || code == '"' || code == '[';
}

// A fairy piece is a letter that may stand beside a king, as the X of a mask may not.
bool is_fen_piece(char32_t code, const BoardBuilder& builder) {
    if (is_chess_piece(code)) return true;
    return is_ascii_letter(code) && builder.puzzle() == Puzzle::removals && builder.meaning(code) == Meaning::filled &&
           builder.is_row(std::u32string{code, U'K'});
}

// On a board 8 wide, a ninth field of only letters is no rank.
void split_off_pocket(Fen& fen) {
    const std::size_t last = fen.board.rfind('/');
    if (!fen.side_to_move || std::count(fen.board.begin(), fen.board.end(), '/') != 8) return;
    const std::string_view pocket = fen.board.substr(last + 1);
    std::int64_t width = 0;
    for (std::string_view rank = fen.board.substr(0, fen.board.find('/')); !rank.empty();) {
        width += is_digit(rank.front()) ? std::min<std::int64_t>(take_number(rank), 9) : take_character(rank) != '~';
    }
    if (width != 8 || !std::all_of(pocket.begin(), pocket.end(), is_ascii_letter)) return;
    fen.pocket = pocket;
    fen.board = fen.board.substr(0, last);
}

}  // namespace

std::optional<Fen> fen_of(std::string_view text, const BoardBuilder& builder) {
    const CellSplitter splitter;
    text = splitter.trim(text);
    if (text.starts_with('"')) text.remove_prefix(1);
    std::size_t characters = 0;
    std::size_t strays = 0;
    bool has_piece = false;
    bool has_count = false;
    std::string_view rest = text;
    for (; !rest.empty() && !ends_fen_field(first_character(rest).code); ++characters) {
        const char32_t code = take_character(rest);
        has_piece = has_piece || is_fen_piece(code, builder);
        has_count = has_count || (is_digit(code) && code != '0');
        strays += is_fen_piece(code, builder) || is_digit(code) || code == '#' || code == '/' || code == '~' ? 0 : 1;
    }
    Fen fen{text.substr(0, text.size() - rest.size())};
    if (fen.board.empty()) return std::nullopt;
    if (const std::size_t end = rest.find(']'); rest.starts_with('[') && end != std::string_view::npos) {
        fen.pocket = rest.substr(1, end - 1);
        if (end + 1 < rest.size()) rest.remove_prefix(end + 1);
    }
    rest = splitter.trim(rest);
    fen.ranks = fen.board.find('/') < fen.board.size() - 1;
    fen.side_to_move = !rest.empty() && (to_upper(rest[0]) == 'W' || to_upper(rest[0]) == 'B') &&
                       (rest.size() == 1 || ends_fen_field(first_character(rest.substr(1)).code));
    // In "8 b . ." and "K b Q" the b is a bishop.
    if (!fen.ranks && (!has_piece || characters == 1)) {
        fen.side_to_move = rest == "w" || (fen.side_to_move && rest.substr(1).starts_with(" - -"));
    }
    split_off_pocket(fen);
    const bool mask = fen.board.find_first_not_of("01#/X*x.-_") == std::string_view::npos;
    const bool counts = has_count && !mask;

    // With a typo it is still FEN, so that the typo is reported.
    if (fen.ranks && counts) return 4 * strays <= characters || fen.side_to_move ? std::optional(fen) : std::nullopt;
    if (strays > 0) return std::nullopt;
    const bool more_fields = !rest.empty() && !fen.board.ends_with('/') && rest.find('/') != 0;
    if (fen.ranks) return fen.side_to_move || (has_piece && more_fields) ? std::optional(fen) : std::nullopt;
    const bool is_rank = counts && (has_piece || fen.board.find_first_of("#/") != std::string_view::npos);
    return fen.side_to_move || (is_rank && (rest.empty() || rest == "\"")) ? std::optional(fen) : std::nullopt;
}

void read_fen(const Fen& fen, const Line& line, BoardBuilder& builder, TextInput& input) {
    if (!fen.pocket.empty() && fen.pocket != "-")
        input.note(line.number, "dropped the pocket of a crazyhouse position");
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
            // A ~ marks a promoted piece.
            if (!run && is_fen_piece(take_character(squares), builder)) {
                if (squares.starts_with('~')) squares.remove_prefix(1);
            } else if (!run && code != '#' && code != '0') {
                fail(line.position_of(here),
                     "found {}, expected a piece (K Q R B N P), a wall (#) or a number of empty squares",
                     describe(code));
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
