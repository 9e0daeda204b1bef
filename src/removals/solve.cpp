#include <stdexcept>

#include <fewest/removals.hpp>

#include "core/grid_access.hpp"
#include "core/watch.hpp"
#include "graph/independent_set.hpp"
#include "removals/conflicts.hpp"
#include "removals/small_board.hpp"

namespace fewest::removals {
namespace {

void solve_any_board(const Board& board, const Options& options, Result& result) {
    Watch watch(options);
    const graph::Graph conflicts = conflicts_of(board);
    const int pieces = conflicts.size();
    graph::Incumbent kept(pieces, [&](int size, int bound) { watch.report(pieces - bound, pieces - size); });
    graph::find_largest_set(conflicts, kept, watch);

    result.solution = Grid(board.rows(), board.columns());
    const auto flip = [&](graph::Point point) {
        GridAccess::row(result.solution, point.row)[point.column / 64] ^= std::uint64_t{1} << (point.column % 64);
    };
    for (const graph::Point point : conflicts.points) flip(point);
    for (const int vertex : kept.set()) flip(conflicts.points[vertex]);
    result.count = pieces - kept.size();
    result.lower_bound = pieces - kept.bound();
    if (result.lower_bound > result.count || result.solution.count() != result.count) {
        throw std::logic_error(
            "fewest found removals that contradict its own count or bound; please report this board");
    }
    result.status = kept.proven() ? Status::optimal : Status::stopped;
    if (!kept.proven()) result.stop_reason = watch.stopped() ? watch.reason() : StopReason::out_of_reach;
}

}  // namespace

Result solve(const Board& board, const Options& options) {
    require_valid(options);
    if (!board.weights().empty()) throw std::invalid_argument("this build cannot solve boards with weights");
    Result result;
    if (!solve_small_board(board, result)) solve_any_board(board, options, result);
    if (!is_solution(board, result.solution)) {
        throw std::logic_error("fewest found removals that fail their replay; please report this board");
    }
    return result;
}

}  // namespace fewest::removals
