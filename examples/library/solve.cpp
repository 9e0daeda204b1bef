// Solves one board of each puzzle.
#include <iostream>

#include <fewest/fewest.hpp>

int main() {
    const auto board = fewest::taps::parse("...XX");
    const fewest::Result result = fewest::taps::solve(board);
    if (result.status == fewest::Status::optimal) {
        std::cout << result.count << " tap: " << result.solution.row_text(0) << '\n';
    }

    fewest::removals::Board chess(2, 3);
    chess.set(0, 0, fewest::removals::Square::king);
    chess.set(0, 2, fewest::removals::Square::king);
    chess.set(1, 1, fewest::removals::Square::queen);
    std::cout << fewest::removals::answer_line(fewest::removals::solve(chess)) << '\n';

    const fewest::Graph path(4, {{0, 1}, {1, 2}, {2, 3}});
    std::cout << fewest::removals::solve(fewest::removals::Board(path)).count << " vertices cover the path\n";
}
