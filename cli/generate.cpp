// `fewest generate`: the library's seeded boards, written so that the same rule options read them back.
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "puzzles.hpp"

namespace fewest::cli {
namespace {

// The first symbol of --holes, unless the contest's format has another use for it.
std::string_view hole_symbol(std::string_view holes) {
    const std::string_view first = first_character(holes);
    return first.empty() || first == "X" || first == "x" || first == "." || first <= " " ? "#" : first;
}

void write_contest_board(Output& output, const taps::Board& board, std::string_view holes) {
    output.print("{} {}\n", board.rows(), board.columns());
    const std::string_view hole = hole_symbol(holes);
    for (int row = 0; row < board.rows(); ++row) {
        if (holes.empty()) output.write_row(board.black(), row);
        for (int column = 0; column < board.columns() && !holes.empty(); ++column) {
            const taps::Tile tile = board.at(row, column);
            output.write(tile == taps::Tile::hole ? hole : tile == taps::Tile::black ? "X" : ".");
        }
        output.write("\n");
    }
    output.write("\n");
}

void write_contest_board(Output& output, const removals::Board& board) {
    output.print("START\n{}\n{}\n", board.columns(), board.rows());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const removals::Square square = board.at(row, column);
            const std::array text{square == removals::Square::empty ? 'E' : static_cast<char>(square),
                                  column + 1 < board.columns() ? ' ' : '\n'};
            output.write({text.data(), text.size()});
        }
    }
    output.write("END\n");
}

// Whether taps act otherwise than the options say, as they can in a game ID of Flip. No ID is as large as the bound.
bool has_own_pattern(taps::Board shape, const taps::Rules& rules) {
    if (std::int64_t{shape.rows()} * shape.columns() > 16384) return false;
    taps::Board plain(shape.black(), rules);
    for (int tile = 0; tile < shape.rows() * shape.columns(); ++tile) {
        // An ID has no holes either.
        if (shape.at(tile / shape.columns(), tile % shape.columns()) == taps::Tile::hole) return false;
    }
    for (int tile = 0; tile < shape.rows() * shape.columns(); ++tile) {
        shape.tap(tile / shape.columns(), tile % shape.columns());
        plain.tap(tile / shape.columns(), tile % shape.columns());
        if (shape.black() != plain.black()) return true;
    }
    return false;
}

// Bits in hexadecimal, high bit first, padded with zeros.
class HexBits {
public:
    void append(const Grid& grid) {
        for (int tile = 0; tile < grid.rows() * grid.columns(); ++tile, ++bits_) {
            if (bits_ % 4 == 0) digits_ += '\0';
            if (grid.at(tile / grid.columns(), tile % grid.columns())) digits_.back() |= 8 >> (bits_ % 4);
        }
    }

    [[nodiscard]] std::string text() && {
        for (char& digit : digits_) digit = std::string_view("0123456789abcdef")[digit];
        return std::move(digits_);
    }

private:
    std::string digits_;
    std::int64_t bits_ = 0;
};

// The contest's format has no place for a pattern, so such boards are written as game IDs again.
void write_game_ids(Output& output, const taps::Board& shape, const std::vector<taps::Board>& boards) {
    HexBits flips;
    for (int tile = 0; tile < shape.rows() * shape.columns(); ++tile) {
        taps::Board blank(shape.rows(), shape.columns(), shape.rules());
        blank.tap(tile / shape.columns(), tile % shape.columns());
        flips.append(blank.black());
    }
    const std::string matrix = std::move(flips).text();
    for (const taps::Board& board : boards) {
        HexBits grid;
        grid.append(board.black());
        output.print("{}x{}:{},{}\n", board.columns(), board.rows(), matrix, std::move(grid).text());
    }
}

}  // namespace

Exit run_generate_taps(const Settings& settings) {
    const Taps puzzle(settings);
    const taps::Board shape = shape_of(puzzle, settings);
    const auto boards = generate(shape, {.par = settings.par, .count = settings.count, .seed = settings.seed});
    Output& output = standard_output();
    if (!settings.size && has_own_pattern(shape, puzzle.read_options.rules)) {
        write_game_ids(output, shape, boards);
        return Exit::settled;
    }
    for (const taps::Board& board : boards) write_contest_board(output, board, settings.holes);
    output.write("0 0\n");
    return Exit::settled;
}

Exit run_generate_removals(const Settings& settings) {
    const removals::GenerateOptions options{
        .pieces = settings.pieces, .kinds = settings.kinds, .count = settings.count, .seed = settings.seed};
    for (const removals::Board& board : generate(shape_of(Removals(settings), settings), options)) {
        write_contest_board(standard_output(), board);
    }
    return Exit::settled;
}

}  // namespace fewest::cli
