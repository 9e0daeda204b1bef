#include "removals/moves.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "removals/betza.hpp"
#include "removals/board_access.hpp"

namespace fewest::removals {
namespace {

// The radius means the shortest decimal that gives this double, as a user types it. Only a radius that is the double
// nearest to the root is too close to call, and then the root's digits, found by long division, decide.
bool is_within(int distance_squared, double radius) {
    const double root = std::sqrt(distance_squared);
    if (root != radius || root == std::floor(root)) return root <= radius;
    std::array<char, 32> typed{};
    for (int decimals = 1; decimals <= 16; ++decimals) {
        std::snprintf(typed.data(), typed.size(), "%.*f", decimals, radius);
        if (std::strtod(typed.data(), nullptr) == radius) break;
    }
    auto found = static_cast<std::uint64_t>(root);
    std::uint64_t rest = distance_squared - found * found;
    for (const char* symbol = typed.data() + 1; *symbol != 0; ++symbol) {
        if (*symbol < '0' || *symbol > '9') continue;
        rest *= 100;
        std::uint64_t digit = 9;
        while ((20 * found + digit) * digit > rest) --digit;
        if (const auto given = static_cast<std::uint64_t>(*symbol - '0'); given != digit) return given > digit;
        rest -= (20 * found + digit) * digit;
        found = 10 * found + digit;
    }
    return false;
}

std::vector<Step> disk_of(double radius) {
    std::vector<Step> steps;
    for (int down = -largest_radius; down <= largest_radius; ++down) {
        for (int right = -largest_radius; right <= largest_radius; ++right) {
            if ((down != 0 || right != 0) && is_within(down * down + right * right, radius))
                steps.push_back({down, right});
        }
    }
    return steps;
}

}  // namespace

std::vector<Step> steps_of(const Board& board, Square kind) {
    if (!is_piece(kind)) return {};
    if (const auto radius = board.rules().radius) return disk_of(*radius);
    const auto letter = static_cast<char>(kind);
    if (const auto fairy = board.definitions().find(letter); fairy != board.definitions().end()) {
        return steps_of_betza(fairy->second);
    }
    if (kind == Square::pawn_up) return {{-1, -1}, {-1, 1}};
    if (kind == Square::pawn_down) return {{1, -1}, {1, 1}};
    // The other built-in pieces have their own letters in Betza's notation.
    return steps_of_betza({&letter, 1});
}

MoveTable::MoveTable(const Board& board) {
    std::array<bool, 256> is_present{};
    for (const Square square : BoardAccess::squares(board)) is_present[static_cast<unsigned char>(square)] = true;
    for (std::size_t symbol = 0; symbol < steps_.size(); ++symbol) {
        const auto kind = static_cast<Square>(symbol);
        if (!is_present[symbol] || !is_piece(kind)) continue;
        kinds_.push_back(kind);
        steps_[symbol] = removals::steps_of(board, kind);
    }
}

}  // namespace fewest::removals
