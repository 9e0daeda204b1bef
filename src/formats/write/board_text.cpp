// Boards in the contests' formats, and as game IDs of Flip.
#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

#include "formats/write/text_writer.hpp"

namespace fewest {
namespace {

// All squares in hexadecimal, high bit first, padded with zeros.
void write_hex_bits(formats::TextWriter& out, const Grid& grid) {
    const std::int64_t area = std::int64_t{grid.rows()} * grid.columns();
    for (std::int64_t first = 0; first < area; first += 4) {
        int digit = 0;
        for (std::int64_t bit = first; bit < first + 4; ++bit) {
            const bool set =
                bit < area && grid.at(static_cast<int>(bit / grid.columns()), static_cast<int>(bit % grid.columns()));
            digit = 2 * digit + (set ? 1 : 0);
        }
        out << "0123456789abcdef"[digit];
    }
}

void write_flip_id(formats::TextWriter& out, const Grid& matrix, const Grid& black) {
    out << black.columns() << 'x' << black.rows() << ':';
    write_hex_bits(out, matrix);
    out << ',';
    write_hex_bits(out, black);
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
    const Grid* matrix = board.rules().pattern.matrix();
    const bool fits_id = matrix != nullptr && board.rules().colours == 2 && board.holes().empty();
    fits_id ? write_flip_id(out, *matrix, board.black()) : write_contest_tiles(out, board, hole);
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
