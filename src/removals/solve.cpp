#include <fewest/removals.hpp>

#include "core/watch.hpp"
#include "removals/replay.hpp"
#include "removals/search.hpp"
#include "removals/small_board.hpp"

namespace fewest::removals {

Result solve(const Board& board, const Options& options) {
    require_valid(options);
    Result result;
    // A checkpoint must be opened, and refused if it is another board's, however small this one is.
    if (options.checkpoint.empty() && solve_small_board(board, result)) {
        replay(board, result.solution);
    } else {
        result = Search(board, options).solve();
    }
    return result;
}

}  // namespace fewest::removals
