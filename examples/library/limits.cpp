// Gives a search a budget, and takes whatever it has by then.
#include <chrono>
#include <iostream>

#include <fewest/fewest.hpp>

int main() {
    using namespace std::chrono_literals;
    const fewest::taps::Board board(39, 39, {.goal = fewest::taps::Goal::black});

    const auto report = [](const fewest::Progress& now) { std::clog << now.lower_bound << ".." << now.count << '\n'; };
    const auto result = fewest::taps::solve(board, {.time_limit = 20s, .threads = 2, .progress = report});

    if (result.status == fewest::Status::stopped) std::cout << "at least " << result.lower_bound << ", at most ";
    std::cout << result.count << " taps\n";
}
