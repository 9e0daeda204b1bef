// Boards in the contests' formats, and as game IDs of Flip.
#include <algorithm>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

#include "formats/forms/flip_reader.hpp"
#include "formats/write/text_writer.hpp"

namespace fewest {
namespace {

// In hexadecimal, high bit first, padded with zeros.
template <class IsSet>
void write_hex_bits(formats::TextWriter& out, int count, const IsSet& is_set) {
    for (int first = 0; first < count; first += 4) {
        int digit = 0;
        for (int bit = first; bit < first + 4; ++bit) digit = 2 * digit + (bit < count && is_set(bit) ? 1 : 0);
        out << "0123456789abcdef"[digit];
    }
}

void write_flip_id(formats::TextWriter& out, const taps::Buttons& lists, const Grid& black) {
    const int tiles = black.rows() * black.columns();
    out << black.columns() << 'x' << black.rows() << ':';
    write_hex_bits(out, tiles * tiles, [&](int bit) {
        return std::binary_search(lists[bit / tiles].begin(), lists[bit / tiles].end(), bit % tiles);
    });
    out << ',';
    write_hex_bits(out, tiles, [&](int tile) { return black.at(tile / black.columns(), tile % black.columns()); });
    out << '\n';
}

void write_contest_tiles(formats::TextWriter& out, const taps::Board& board, std::string_view hole) {
    const bool digits = board.rules().colours > 2;
    const bool plain = !digits && board.holes().empty();
    out << board.rows() << ' ' << board.columns() << '\n';
    for (int row = 0; row < board.rows(); ++row) {
        if (plain) out.row(board.black(), row);
        for (int column = 0; column < board.columns() && !plain; ++column) {
            const char tile = (digits ? "0123456789" : ".X")[board.colour(row, column)];
            board.at(row, column) == taps::Tile::hole ? out << hole : out << tile;
        }
        out << '\n';
    }
    out << '\n';
}

}  // namespace

void taps::write_board(const Sink& sink, const Board& board, std::string_view hole) {
    formats::TextWriter out(sink);
    const Pattern& pattern = board.rules().pattern;
    const bool fits_id = pattern.by_tile() && std::ssize(*pattern.buttons()) <= formats::most_flip_tiles &&
                         board.rules().colours == 2 && board.holes().empty();
    fits_id ? write_flip_id(out, *pattern.buttons(), board.black()) : write_contest_tiles(out, board, hole);
    out.flush();
}

void removals::write_board(const Sink& sink, const Board& board) {
    formats::TextWriter out(sink);
    out << "START\n" << board.columns() << '\n' << board.rows() << '\n';
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const Square square = board.at(row, column);
            out << (square == Square::empty ? 'E' : static_cast<char>(square))
                << (column + 1 < board.columns() ? ' ' : '\n');
        }
    }
    out << "END\n";
    out.flush();
}

}  // namespace fewest
