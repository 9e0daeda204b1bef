// `fewest removals`, and how the options and boards of the chess puzzle look to the other commands.
#include "puzzles.hpp"
#include "solve.hpp"

namespace fewest::cli {

Removals::Removals(const Settings& settings)
    : read_options{.rules = {.wrap = settings.wrap}, .piece = settings.piece, .strict = settings.strict} {}

std::string_view Removals::instead_of_png() { return "chess pieces as text; a picture is a board for `fewest taps`"; }

Scene Removals::scene(const Board& board, const Result& result) {
    const auto symbol = [&board](int row, int column) { return static_cast<char>(board.at(row, column)); };
    return {symbol, &result.solution, Mark::removal};
}

Exit run_removals(const Settings& settings) { return solve_files<Removals>(settings); }

}  // namespace fewest::cli
