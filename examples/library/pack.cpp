// Reads a level with its rules, and prints its result, the number of its best solutions and a drawing.
#include <iostream>
#include <string_view>

#include <fewest/fewest.hpp>

int main() {
    const auto level = fewest::taps::parse_level(R"({"name":"Cross","grid":["020","222","020"],"colours":3,"par":1})");
    const fewest::Result result = fewest::taps::solve(level.board);
    const fewest::Sink print = [](std::string_view text) { std::cout << text; };
    fewest::taps::write_result(print, level, result);
    fewest::write_text(print, {&level.board, &result});

    const fewest::Optima optima = fewest::taps::optima(level.board, {.within = 1});
    if (!optima.counts.empty()) std::cout << optima.counts[0] << " best, " << optima.counts[1] << " with a tap more\n";
    return fewest::check_par(level).verdict == fewest::Verdict::right ? 0 : 1;
}
