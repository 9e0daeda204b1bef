#include "removals/betza.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace fewest::removals {
namespace {

// A leap of so many squares one way and so many the other, in all directions. A compound has a row for each part.
struct Atom {
    char letter;
    int shorter;
    int longer;
    int range = 1;
};

constexpr std::array<Atom, 15> atoms{{
    {'W', 0, 1},
    {'F', 1, 1},
    {'D', 0, 2},
    {'N', 1, 2},
    {'A', 2, 2},
    {'H', 0, 3},
    {'C', 1, 3},
    {'Z', 2, 3},
    {'G', 3, 3},
    {'K', 0, 1},
    {'K', 1, 1},
    {'R', 0, 1, endless},
    {'B', 1, 1, endless},
    {'Q', 0, 1, endless},
    {'Q', 1, 1, endless},
}};

[[noreturn]] void refuse_moves(std::string_view moves, const std::string& found) {
    throw std::invalid_argument("found " + found + " in the moves \"" + std::string(moves) +
                                "\", expected the leapers W F D N A H C Z G, doubled to ride or with a range, "
                                "and K R B Q");
}

// Whom such pieces attack depends on the other pieces, or on sides, so they have no conflict graph of this kind.
std::string name_of_stranger(char symbol) {
    const auto among = [&](std::string_view symbols) { return symbols.find(symbol) != std::string_view::npos; };
    if (among("pgj")) return std::string("a hopper (") + symbol + ')';
    if (among("n")) return "a lame leaper (n)";
    if (among("fblrvsh")) return std::string("a direction (") + symbol + ')';
    return symbol >= ' ' && symbol <= '~' ? std::string("'") + symbol + '\'' : "an unknown symbol";
}

void add_step(std::vector<Step>& steps, Step step) {
    for (Step& known : steps) {
        if (known.down != step.down || known.right != step.right) continue;
        known.range = std::max(known.range, step.range);
        return;
    }
    steps.push_back(step);
}

}  // namespace

std::vector<Step> steps_of_betza(std::string_view moves) {
    if (moves.empty()) refuse_moves(moves, "nothing");
    std::vector<Step> steps;
    for (std::size_t at = 0; at < moves.size();) {
        const char letter = moves[at++];
        if (std::none_of(atoms.begin(), atoms.end(), [&](Atom atom) { return atom.letter == letter; })) {
            refuse_moves(moves, name_of_stranger(letter));
        }
        const bool is_doubled = at < moves.size() && moves[at] == letter;
        const std::size_t digits = at += is_doubled ? 1 : 0;
        int range = 0;
        for (; at < moves.size() && moves[at] >= '0' && moves[at] <= '9'; ++at) {
            range = std::min(10 * range + (moves[at] - '0'), endless);
        }
        // Some write 0 for no limit and others for no move.
        if (at > digits && range == 0) refuse_moves(moves, "a range of 0");
        if (at == digits && is_doubled) range = endless;
        for (const Atom atom : atoms) {
            for (int way = 0; way < 8 && atom.letter == letter; ++way) {
                const int first = (way & 1) != 0 ? -atom.shorter : atom.shorter;
                const int second = (way & 2) != 0 ? -atom.longer : atom.longer;
                add_step(steps, {way < 4 ? first : second, way < 4 ? second : first, range > 0 ? range : atom.range});
            }
        }
    }
    return steps;
}

}  // namespace fewest::removals
