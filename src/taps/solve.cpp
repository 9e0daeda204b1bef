// The way of a board: a first solution or a witness, then the minimum, then the replay.
#include <fewest/taps.hpp>

#include "core/watch.hpp"
#include "taps/board_access.hpp"
#include "taps/replay.hpp"
#include "taps/search/minimum.hpp"
#include "taps/search/routes.hpp"
#include "taps/small_boards.hpp"
#include "tasks/session.hpp"

namespace fewest::taps {
namespace {

Result solve_by_search(const Board& board, const Options& options) {
    require_weights(board, board.weights());
    tasks::Session session(options, [&] { return describe(board); });
    Watch watch(session.options());
    Routes routes(board, session.options());
    if (routes.all().empty()) return routes.unsolvable();
    Minimiser minimiser(routes, watch, tasks::Journal(session));
    const Ending ending = minimiser.run();
    session.save();
    return minimiser.take_result(ending);
}

}  // namespace

Result solve(const Board& board, const Options& options) {
    require_valid(options);
    require_tiles(board);
    Result result =
        is_small(board) && options.checkpoint.empty() ? solve_small(board) : solve_by_search(board, options);
    replay(board, result);
    return result;
}

}  // namespace fewest::taps
