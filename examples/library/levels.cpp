// Makes a level on a torus and plays it by hints, each the next tap of a shortest solution.
#include <iostream>

#include <fewest/fewest.hpp>

int main() {
    const fewest::taps::Board shape(5, 5, {.pattern = fewest::taps::Pattern("diagonal"), .wrap = true});
    fewest::taps::Board level = fewest::taps::generate(shape, {.par = 4, .seed = 7}).front();

    int moves = 0;
    for (auto hint = fewest::taps::solve(level); hint.count > 0; hint = fewest::taps::solve(level)) {
        int tile = 0;
        while (!hint.solution.at(tile / 5, tile % 5)) ++tile;
        level.tap(tile / 5, tile % 5);
        ++moves;
    }
    std::cout << "won in " << moves << " moves\n";
}
