#include <fewest/removals.hpp>

#include "core/watch.hpp"
#include "removals/search.hpp"
#include "removals/small_board.hpp"

namespace fewest::removals {

Result solve(const Board& board, const Options& options) {
    require_valid(options);
    Result result;
    if (solve_small_board(board, result)) {
        replay(board, result.solution);
    } else {
        result = Search(board, options).solve();
    }
    return result;
}

}  // namespace fewest::removals
