// Boards that need a method which sees their structure, and boards too large for a basis of their quiet patterns.
#include <gtest/gtest.h>

#include "modular/lightest.hpp"
#include "taps/games.hpp"
#include "taps/search/routes.hpp"

namespace fewest::taps::test {
namespace {

Board tapped_often(Board board, Random& random) {
    for (int count = 4 * board.move_rows() * board.move_columns(); count > 0; --count) {
        board.tap(random.below(board.move_rows()), random.below(board.move_columns()));
    }
    return board;
}

Pattern random_buttons(int buttons, int tiles, int each, Random& random) {
    Buttons lists(buttons);
    for (std::vector<int>& list : lists) {
        std::set<int> own;
        while (std::ssize(own) < each) own.insert(random.below(tiles));
        list.assign(own.begin(), own.end());
    }
    return Pattern::of_buttons(lists);
}

// A run of boards would share its equations, which were divided under other tunables.
void forget_equations() {
    for (const int colours : {2, 3}) (void)solve(Board(1, 1, {.wrap = true, .colours = colours}));
}

TEST(Structure, GivesTheCountsThatTheBasisAloneGives) {
    Random random(1);
    std::vector<Board> boards{Board(11, 11, {Pattern("lines"), false, Goal::either}),
                              Board(9, 13, {Pattern("lines")}),
                              Board(17, 17, {Pattern("square")}),
                              Board(6, 9, {Pattern("square"), true}),
                              Board(7, 7, {Pattern("lines"), false, Goal::white, 3}),
                              Board(5, 5, {Pattern("lines"), false, Goal::white, 4}),
                              Board(7, 7, {Pattern("lines"), false, Goal::white, 4}),
                              Board(3, 4, {Pattern("square"), true, Goal::white, 6}),
                              Board(1, 12, {random_buttons(36, 12, 3, random)})};
    for (int trial = 0; trial < 36; ++trial) {
        SCOPED_TRACE(trial);
        Board board = boards[trial / 4];
        if (trial % 4 == 1 && board.rows() > 1) board.set_locked(scattered(board.rows(), board.columns(), 2, random));
        std::vector<std::int32_t> weights(trial % 4 == 2 ? board.move_rows() * board.move_columns() : 0);
        for (std::int32_t& weight : weights) weight = 1 + random.below(4);
        board.set_weights(weights);
        Taps goal(board.rows() * board.columns());
        goal[random.below(static_cast<int>(goal.size()))] = any_colour;
        if (trial % 4 == 3) board.set_goal_colours(goal);
        board = tapped_often(board, random);

        std::vector<Optima> both;
        for (const int fewest : {0, 1000}) {
            const Retuned structure(fewest_for_structure, fewest);
            forget_equations();
            both.push_back(optima(board, {.within = 2}));
        }
        EXPECT_EQ(both[0].result.cost.value_or(both[0].result.count),
                  both[1].result.cost.value_or(both[1].result.count));
        EXPECT_EQ(both[0].counts, both[1].counts);
        EXPECT_EQ(both[0].counts.size(), 3U);
    }
    forget_equations();
}

TEST(Structure, ProvesAlienTilesAndATiling) {
    Random random(2);
    EXPECT_EQ(solve(tapped_often(Board(9, 9, {.pattern = Pattern("lines"), .colours = 4}), random)).status,
              Status::optimal);
    const Result tiled = solve(Board(40, 40, {.wrap = true, .goal = Goal::black}));
    EXPECT_EQ(tiled.status, Status::optimal);
    EXPECT_EQ(tiled.count, 320);
}

TEST(Structure, WithoutRoomForABasisTheChecksAloneGiveTheMinimum) {
    Random random(3);
    const Retuned grace(grace_bytes, 0x1p16);
    for (const int colours : {2, 3}) {
        Board board(1, 90, {.pattern = random_buttons(colours == 2 ? 700 : 300, 90, 3, random), .colours = colours});
        for (int count = 0; count < 4 * (colours - 1); ++count) board.tap(0, count % 4);
        const Options limits{.memory_limit = 20'000};
        Watch watch(limits);
        Routes routes(board, limits);
        ASSERT_TRUE(routes.divide(watch) == Ending::finished && routes.lacks_basis());
        const Optima counted = optima(board, {}, limits);
        ASSERT_EQ(counted.counts.size(), 1U);
        EXPECT_EQ(counted.result.count, 4);
        EXPECT_NE(counted.counts[0], "0");
    }
}

TEST(FirstSolution, NeedsNoBasisAndNoRoomForTilesThatNothingTurns) {
    for (const int colours : {2, 3}) {
        Board board(256, 256, {.pattern = Pattern("."), .colours = colours});
        EXPECT_EQ(solve(board, {.memory_limit = 0}).status, Status::optimal);
        board.set(200, 100, Tile::black);
        EXPECT_TRUE(solve(board, {.memory_limit = 0}).witness.at(200, 100));
    }
}

TEST(FirstSolution, EndsAtARequestOrTheMemoryLimitButNotAtTheTimeLimit) {
    Random random(4);
    const Retuned poll(gf2::algebra_a_poll, 1000);
    const Retuned seconds(grace_seconds, 0.0);
    const Retuned bytes(grace_bytes, 0.0);
    for (const int colours : {2, 6}) {
        const Board board =
            tapped_often(Board(1, 200, {.pattern = random_buttons(200, 200, 8, random), .colours = colours}), random);
        const auto reason_under = [&](const Options& options) {
            try {
                return solve(board, options).solution.empty() ? StopReason::out_of_reach : StopReason::none;
            } catch (const Stopped& stopped) {
                return stopped.reason();
            }
        };
        EXPECT_EQ(reason_under({.stop = [] { return true; }}), StopReason::requested);
        EXPECT_EQ(reason_under({.memory_limit = 1000}), StopReason::memory_limit);
        EXPECT_THROW(generate(board, {}, nullptr, {.memory_limit = 1000}), Stopped);
        EXPECT_EQ(reason_under({.time_limit = std::chrono::seconds(0)}), StopReason::none);
    }
}

TEST(GivenTime, ASearchWithNoProofInReachGoesOnUntilItIsStopped) {
    Random random(5);
    const Retuned brief(modular::brief_seconds, 1e-3);
    const Board board =
        tapped_often(Board(1, 100, {.pattern = random_buttons(200, 100, 5, random), .colours = 3}), random);
    const Result brief_result = solve(board);
    ASSERT_EQ(brief_result.stop_reason, StopReason::out_of_reach);
    int polls = 0;
    const Result result = solve(board, {.time_limit = std::chrono::hours(1), .stop = [&] { return ++polls > 1000; }});
    EXPECT_EQ(result.stop_reason, StopReason::requested);
    EXPECT_LT(result.count, brief_result.count);
}

}  // namespace
}  // namespace fewest::taps::test
