// Random boards. A seed's boards are promised for ever, so the order of the draws here must not change.
#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include <fewest/removals.hpp>

#include "core/random.hpp"
#include "removals/board_access.hpp"

namespace fewest::removals {

void generate(const Board& shape, const GenerateOptions& options, const std::function<bool(const Board&)>& on_board) {
    const auto is_kind = [&](char symbol) { return is_known(shape, symbol); };
    if (options.kinds.empty() || !std::all_of(options.kinds.begin(), options.kinds.end(), is_kind)) {
        throw std::invalid_argument("found the kinds \"" + options.kinds +
                                    "\", expected some of KQRBNPp# or defined letters");
    }
    if (options.count < 0) throw std::invalid_argument("found a negative count, expected 0 or more boards");
    const auto squares = BoardAccess::squares(shape);
    std::vector<int> vacant;
    for (int square = 0; square < std::ssize(squares); ++square) {
        if (squares[square] == Square::empty && (shape.weights().empty() || shape.weights()[square] > 0))
            vacant.push_back(square);
    }
    const int room = static_cast<int>(vacant.size());
    if (options.pieces < 0 || options.pieces > room) {
        throw std::invalid_argument("found " + std::to_string(options.pieces) + " pieces, expected from 0 to " +
                                    std::to_string(room) + ", the number of empty squares");
    }

    Random random(options.seed);
    Board board;
    for (std::int64_t made = 0; made < options.count; ++made) {
        board = shape;
        const auto target = BoardAccess::squares(board);
        for (int placed = 0; placed < options.pieces; ++placed) {
            std::swap(vacant[placed], vacant[placed + random.below(room - placed)]);
            const int kind = random.below(static_cast<int>(options.kinds.size()));
            target[vacant[placed]] = static_cast<Square>(options.kinds[kind]);
        }
        if (!on_board(board)) return;
    }
}

std::vector<Board> generate(const Board& shape, const GenerateOptions& options) {
    std::vector<Board> boards;
    generate(shape, options, [&](const Board& board) {
        boards.push_back(board);
        return true;
    });
    return boards;
}

}  // namespace fewest::removals
