// Colours, locks, buttons and weights, in every mixture, against brute force.
#include <gtest/gtest.h>

#include "modular/lightest.hpp"
#include "taps/change.hpp"
#include "taps/games.hpp"
#include "taps/search/packing.hpp"

namespace fewest::taps::test {
namespace {

void expect_witness(const Game& game, const Result& result) {
    const Board& board = game.board;
    const int colours = board.rules().colours;
    const Taps factors = digits_in(result.witness, result.digits);
    const auto weighted = [&](const auto& value_of) {
        int sum = 0;
        for (int tile = 0; tile < static_cast<int>(factors.size()); ++tile) sum += factors[tile] * value_of(tile);
        return sum % colours;
    };
    for (const std::optional<Tiles>& turned : game.moves) {
        EXPECT_EQ(weighted([&](int tile) { return turned && (*turned)[tile] ? 1 : 0; }), 0);
    }
    for (const Taps& goal : game.goals) {
        EXPECT_NE(weighted([&](int tile) {
                      return goal[tile] - board.colour(tile / board.columns(), tile % board.columns());
                  }),
                  0);
    }
}

TEST(Levels, GetTheirLeastCostOrAWitness) {
    Random random(1);
    int unsolvable = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        SCOPED_TRACE(trial);
        const Game game = random_game(random, 3000);
        const Truth truth = truth_of(game);
        const Result result = solve(game.board);
        ASSERT_EQ(result.status, truth.by_cost.empty() ? Status::unsolvable : Status::optimal);
        if (truth.by_cost.empty()) {
            expect_witness(game, result);
            ++unsolvable;
            continue;
        }
        EXPECT_TRUE(truth.by_cost.begin()->second.contains(taps_of(result)));
        EXPECT_EQ(result.cost.has_value(), !game.board.weights().empty());
        EXPECT_EQ(result.cost.value_or(result.count), truth.minimum());
        EXPECT_EQ(result.cost_bound.value_or(result.lower_bound), truth.minimum());

        const Result hasty = solve(game.board, {.time_limit = std::chrono::seconds(0)});
        EXPECT_LE(hasty.cost_bound.value_or(hasty.lower_bound), truth.minimum());
        if (goal_count(game.board) > 1) continue;
        const Options options;
        Watch watch(options);
        EXPECT_LE(packing_bound(game.board, 0, watch), truth.minimum());
    }
    EXPECT_GT(unsolvable, 100);
}

TEST(Levels, OneAfterAnotherKeepTheirOwnLocks) {
    for (const int colours : {2, 3}) {
        for (const int locked_column : {0, 1}) {
            Board board(1, 2, {.goal = Goal::black, .colours = colours});
            Grid locked(1, 2);
            locked.set(0, locked_column);
            board.set_locked(locked);
            EXPECT_EQ(solve(board).solution.row_text(0), locked_column == 0 ? ".X" : "X.");
        }
    }
}

TEST(Levels, ReplayAcceptsJustTheSolutions) {
    Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const Game game = random_game(random, 500);
        const Board& board = game.board;
        std::set<Taps> solutions;
        for (const auto& [cost, own] : truth_of(game).by_cost) solutions.insert(own.begin(), own.end());
        const Result result = solve(board);
        const Taps digits = solutions.empty() ? digits_in(result.witness, result.digits) : taps_of(result);
        for (std::size_t place = 0; place < digits.size(); ++place) {
            Result changed = result;
            changed.digits = digits;
            changed.digits[place] = (digits[place] + 1) % board.rules().colours;
            Grid& marks = solutions.empty() ? changed.witness : changed.solution;
            marks.set(static_cast<int>(place) / marks.columns(), static_cast<int>(place) % marks.columns(),
                      changed.digits[place] != 0);
            EXPECT_EQ(has_solution(board, changed), solutions.contains(changed.digits));
            if (has_witness(board, changed)) expect_witness(game, changed);
        }
    }
}

TEST(Levels, QuietPatternsCountSolutionsAndSolvableBoards) {
    Random random(3);
    for (int trial = 0; trial < 400; ++trial) {
        SCOPED_TRACE(trial);
        Game game = random_game(random, 2000);
        const int colours = game.board.rules().colours;
        const QuietPatterns quiet(game.board);
        for (int tile = 0; tile < game.board.rows() * game.board.columns(); ++tile) {
            const int row = tile / game.board.columns();
            const int column = tile % game.board.columns();
            if (game.board.at(row, column) != Tile::hole)
                game.board.set_colour(row, column, (*game.goals.begin())[tile]);
        }
        const Truth truth = truth_of(game);
        std::set<Taps> solutions;
        for (const auto& [cost, own] : truth.by_cost) solutions.insert(own.begin(), own.end());
        for (int index = 0; index < quiet.nullity(); ++index) {
            EXPECT_TRUE(solutions.contains(digits_in(quiet.at(index), quiet.digits(index))));
        }
        const auto moves =
            std::count_if(game.moves.begin(), game.moves.end(), [](const auto& move) { return move.has_value(); });
        const auto tiles = game.board.rows() * game.board.columns() - game.board.holes().count();
        const double each = std::pow(colours, moves) / static_cast<double>(truth.reached);
        EXPECT_EQ(std::stod(quiet.solutions()), game.board.has_goal_picture() ? solutions.size() : each);
        // Goals that differ only where any colour will do are as many boards more that can be solved.
        const double goals_apart =
            static_cast<double>(game.goals.size()) * each / static_cast<double>(solutions.size());
        EXPECT_DOUBLE_EQ(std::stod(quiet.solvable_one_in()),
                         std::pow(colours, tiles) / static_cast<double>(truth.reached) / goals_apart);
    }
}

TEST(Levels, LargerBoardsAgreeWithTheirMirrorImagesByEveryStage) {
    Random random(4);
    for (const auto& [side, colours] : {std::pair{17, 3}, {16, 4}, {9, 6}, {14, 5}, {11, 8}, {8, 9}, {70, 10}}) {
        Board board(side, side, {.colours = colours});
        Board mirrored = board;
        for (int count = 3 * side * side; count > 0; --count) {
            const int row = random.below(side);
            const int column = random.below(side);
            board.tap(row, column);
            mirrored.tap(side - 1 - column, row);
        }
        const Result result = solve(board);
        EXPECT_EQ(result.status, Status::optimal);
        const Retuned never_quick(modular::most_quick_seconds, 0.0);
        EXPECT_EQ(solve(mirrored).lower_bound, result.count);
    }
}

}  // namespace
}  // namespace fewest::taps::test
