#include "taps/change.hpp"

#include "core/grid_access.hpp"
#include "gf2/algebra/bits.hpp"
#include "taps/board_access.hpp"

namespace fewest::taps {

std::int64_t tile_count(const Board& board) noexcept {
    std::int64_t count = std::int64_t{board.rows()} * board.columns() - board.holes().count();
    const auto exempt = GridAccess::words(BoardAccess::exempt(board));
    const auto holes = GridAccess::words(board.holes());
    for (std::size_t index = 0; index < exempt.size(); ++index) {
        count -= std::popcount(exempt[index] & ~(holes.empty() ? 0 : holes[index]));
    }
    return count;
}

int goal_count(const Board& board) noexcept {
    const bool either = board.rules().goal == Goal::either && BoardAccess::goal_picture(board) == nullptr;
    return either && tile_count(board) > 0 ? board.rules().colours : 1;
}

void clear_tiles(Board& board) {
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (board.at(row, column) != Tile::hole) board.set_colour(row, column, 0);
        }
    }
}

std::vector<std::uint8_t> turns_to(const Board& board, int goal) {
    if (board.rules().colours == 2) return BoardAccess::digits_of(change_to(board, goal), 1);
    const int colours = board.rules().colours;
    std::vector<std::uint8_t> turns;
    turns.reserve(static_cast<std::size_t>(board.rows()) * board.columns());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const int need = colours + goal + board.goal_colour(row, column) - board.colour(row, column);
            turns.push_back(BoardAccess::is_bound(board, row, column) ? need % colours : 0);
        }
    }
    return turns;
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
    for (const Grid* unbound : {&board.holes(), &BoardAccess::exempt(board)}) {
        const auto marks = GridAccess::words(*unbound);
        for (std::size_t index = 0; index < marks.size(); ++index) words[index] &= ~marks[index];
    }
    return change;
}

}  // namespace fewest::taps
