// The route of a board: a first solution or a witness, then the minimum, then the replay.
#include <stdexcept>
#include <utility>
#include <vector>

#include <fewest/taps.hpp>

#include "core/grid_access.hpp"
#include "core/watch.hpp"
#include "gf2/algebra/popcount.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/equations/equations.hpp"
#include "taps/minimum.hpp"
#include "taps/packing.hpp"
#include "taps/replay.hpp"
#include "taps/small_boards.hpp"

namespace fewest::taps {
namespace {

// A choice of basic witnesses that is odd on two syndromes, neither 0: one that serves both, or else one for each.
gf2::Bits refuting_choice(const gf2::Bits& first, const gf2::Bits& second) {
    gf2::Bits choice(first.size());
    const auto choose_lowest = [&](const gf2::Bits& among) {
        const auto word = std::find_if(among.begin(), among.end(), [](gf2::Word bits) { return bits != 0; });
        if (word != among.end()) choice[word - among.begin()] |= *word & -*word;
        return word != among.end();
    };
    gf2::Bits both = first;
    for (std::size_t index = 0; index < both.size(); ++index) both[index] &= second[index];
    if (!choose_lowest(both)) {
        choose_lowest(first);
        choose_lowest(second);
    }
    return choice;
}

Result solve_equations(const Board& board, const Equations& equations, Watch& watch) {
    std::vector<FirstSolution> solutions;
    std::vector<gf2::Bits> syndromes;
    for (int goal = 0; goal < goal_count(board); ++goal) {
        Grid change = change_to(board, goal);
        const std::int64_t bound = counting_bound(board, change);
        Equations::Attempt attempt = equations.solve(std::move(change));
        if (attempt.taps.empty()) {
            syndromes.push_back(std::move(attempt.syndrome));
        } else {
            solutions.push_back({goal, std::move(attempt.taps), bound});
        }
    }
    if (!solutions.empty()) return minimise(board, equations, std::move(solutions), watch);
    return {.status = Status::unsolvable,
            .witness = equations.witness(refuting_choice(syndromes.front(), syndromes.back()))};
}

Result solve_transposed(const Board& board, Watch& watch) {
    Board tall(transposed(board.black()), board.rules());
    if (const Grid* picture = BoardAccess::goal_picture(board)) tall.set_goal(transposed(*picture));
    Result result = solve_equations(tall, *classic_equations(tall.rows(), tall.columns()), watch);
    result.solution = transposed(result.solution);
    result.witness = transposed(result.witness);
    return result;
}

Result solve_large(const Board& board, const Options& options) {
    Watch watch(options);
    if (!BoardAccess::is_classic(board)) return solve_equations(board, *general_equations(board), watch);
    if (is_wide(board.rows(), board.columns())) return solve_transposed(board, watch);
    return solve_equations(board, *classic_equations(board.rows(), board.columns()), watch);
}

}  // namespace

Result solve(const Board& board, const Options& options) {
    require_valid(options);
    require_tiles(board);
    Result result = is_small(board) ? solve_small(board) : solve_large(board, options);
    replay(board, result);
    return result;
}

}  // namespace fewest::taps
