#include "removals/moves.hpp"

#include <algorithm>
#include <cmath>

#include "graph/near_pairs.hpp"
#include "removals/betza.hpp"
#include "removals/board_access.hpp"

namespace fewest::removals {
namespace {

std::vector<Step> disk_of(double radius) {
    std::vector<Step> steps;
    for (int down = -largest_radius; down <= largest_radius; ++down) {
        for (int right = -largest_radius; right <= largest_radius; ++right) {
            if ((down != 0 || right != 0) && std::hypot(down, right) <= radius * graph::reach_of_a_radius)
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
