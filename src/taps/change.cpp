#include "taps/change.hpp"

#include "core/grid_access.hpp"
#include "gf2/algebra/bits.hpp"
#include "taps/board_access.hpp"

namespace fewest::taps {

int goal_count(const Board& board) noexcept {
    return BoardAccess::goal_picture(board) == nullptr && board.rules().goal == Goal::either ? 2 : 1;
}

Grid change_to(const Board& board, int goal) {
    Grid change = board.black();
    const auto words = GridAccess::words(change);
    if (const Grid* picture = BoardAccess::goal_picture(board)) {
        gf2::add(words, GridAccess::words(*picture));
    } else if (board.rules().goal == Goal::black || goal == 1) {
        const std::size_t stride = GridAccess::stride(change);
        for (gf2::Word& word : words) word = ~word;
        for (std::size_t end = stride; end <= words.size(); end += stride) {
            words[end - 1] &= gf2::last_word_mask(board.columns());
        }
    }
    const auto holes = GridAccess::words(board.holes());
    for (std::size_t index = 0; index < holes.size(); ++index) words[index] &= ~holes[index];
    return change;
}

}  // namespace fewest::taps
