// Answers every taps board on standard input, in any form.
#include <cstdio>
#include <iostream>
#include <span>

#include <fewest/fewest.hpp>

int main() {
    fewest::taps::Reader reader([](std::span<char> bytes) { return std::fread(bytes.data(), 1, bytes.size(), stdin); });
    try {
        for (fewest::taps::Board board; reader.next(board);) {
            std::cout << fewest::taps::answer_line(fewest::taps::solve(board)) << '\n';
        }
    } catch (const fewest::InputError& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
