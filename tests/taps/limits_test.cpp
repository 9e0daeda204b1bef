// Stops, limits, progress and threads: whatever happens, the answer is valid and its bounds are true.
#include <gtest/gtest.h>

#include <future>

#include "gf2/lightest.hpp"
#include "modular/lightest.hpp"
#include "taps/plain.hpp"
#include "tasks/batch.hpp"

namespace fewest::taps::test {
namespace {

void expect_honest(const Board& board, const Result& result, std::int64_t minimum, StopReason reason) {
    EXPECT_TRUE(is_solution(board, result.solution));
    EXPECT_EQ(result.count, result.solution.count());
    EXPECT_LE(result.lower_bound, minimum);
    EXPECT_GE(result.count, minimum);
    EXPECT_EQ(result.status, result.lower_bound == result.count ? Status::optimal : Status::stopped);
    EXPECT_EQ(result.stop_reason, result.status == Status::optimal ? StopReason::none : reason);
}

// One for each method, and for several parts and goals at once.
std::vector<Board> boards_that_search() {
    Random random(1);
    return {scrambled(Board(19, 19), random), scrambled(Board(39, 39, {.goal = Goal::either}), random),
            scrambled(Board(79, 79), random, 3),
            scrambled(Board(23, 23, {.pattern = Pattern("diagonal"), .goal = Goal::either}), random),
            scrambled(Board(7, 41, {.pattern = Pattern("lines")}), random)};
}

TEST(Limits, AStopAtAnyPollLeavesTrueBounds) {
    int stopped = 0;
    for (const Board& board : boards_that_search()) {
        const Result whole = solve(board);
        ASSERT_EQ(whole.status, Status::optimal);
        for (int last_poll = 1, polls = 1; polls >= last_poll - 1 - last_poll / 4; last_poll += 1 + last_poll / 4) {
            polls = 0;
            const Result result = solve(board, {.stop = [&] { return ++polls >= last_poll; }});
            expect_honest(board, result, whole.count, StopReason::requested);
            stopped += result.status == Status::stopped ? 1 : 0;
        }
    }
    EXPECT_GT(stopped, 30);
}

TEST(Limits, LittleTimeOrMemoryGivesAStoppedResult) {
    for (const Board& board : boards_that_search()) {
        const std::int64_t minimum = solve(board).count;
        expect_honest(board, solve(board, {.time_limit = std::chrono::seconds(0)}), minimum, StopReason::time_limit);
        expect_honest(board, solve(board, {.memory_limit = 0}), minimum, StopReason::memory_limit);
    }
    const Board record(79, 79, {.goal = Goal::black});
    for (const std::uint64_t bytes : {0, 20'000}) {
        const Result result = solve(record, {.memory_limit = bytes});
        EXPECT_EQ(result.stop_reason, StopReason::memory_limit);
        expect_honest(record, result, 2629, StopReason::memory_limit);
    }
}

TEST(Limits, ASearchWithNoProofInReachStopsByItself) {
    Random random(2);
    const Retuned brief(gf2::brief_work, 200'000'000);
    const Grid taps = random_grid(61, 61, random);
    const Board board = tapped(Board(61, 61, {.pattern = Pattern("lines")}), taps);
    const Result result = solve(board);
    EXPECT_EQ(result.stop_reason, StopReason::out_of_reach);
    EXPECT_GT(result.lower_bound, 0);
    EXPECT_LT(result.count, taps.count() * 9 / 10);
}

TEST(Limits, ManyColoursStopByThemselvesAndStillProveFewTaps) {
    Random random(6);
    const Retuned brief(modular::brief_seconds, 1.0 / 16);
    const Board shape(39, 39, {.colours = 4});
    const Board board = scrambled(shape, random);
    const Result result = solve(board);
    EXPECT_EQ(result.stop_reason, StopReason::out_of_reach);
    EXPECT_GT(result.lower_bound, 0);
    // Three taps undo one.
    const Grid taps = scattered(39, 39, 12, random);
    const Result few = solve(tapped(tapped(tapped(shape, taps), taps), taps));
    EXPECT_EQ(few.status, Status::optimal);
    EXPECT_EQ(few.count, 12);
}

TEST(Limits, GivenTimeNoFixedCapEndsAProof) {
    Random random(7);
    const Retuned brief(gf2::brief_work, 1'000'000);
    const Board board = scrambled(Board(33, 33, {.wrap = true}), random);
    EXPECT_EQ(solve(board).stop_reason, StopReason::out_of_reach);
    bool forecast = false;
    const Result result =
        solve(board, {.time_limit = std::chrono::hours(1),
                      .stop = [&] { return forecast; },
                      .progress = [&](const Progress& now) { forecast = now.time_left.has_value(); }});
    EXPECT_EQ(result.stop_reason, StopReason::requested);
}

TEST(Limits, RunningOutOfMemoryGivesTheBestSolution) {
    Random random(8);
    const Board board = scrambled(Board(39, 39), random);
    int polls = 0;
    const auto fail = [&] { return ++polls > 3 ? throw std::bad_alloc() : false; };
    expect_honest(board, solve(board, {.stop = fail}), solve(board).count, StopReason::memory_limit);
}

TEST(Limits, ProgressOnlyNarrowsAndACallbackMayThrow) {
    Random random(3);
    const Board board = scrambled(Board(39, 39), random);
    std::vector<Progress> reports;
    const Result result = solve(board, {.progress = [&](const Progress& now) { reports.push_back(now); }});
    ASSERT_GT(reports.size(), 5U);
    reports.push_back({result.lower_bound, result.count});
    for (std::size_t index = 1; index < reports.size(); ++index) {
        EXPECT_GE(reports[index].lower_bound, reports[index - 1].lower_bound);
        EXPECT_LE(reports[index].count, reports[index - 1].count);
    }
    EXPECT_THROW((void)solve(board, {.stop = []() -> bool { throw std::runtime_error("enough"); }}),
                 std::runtime_error);
}

TEST(Limits, WithoutAnyEveryRunGivesTheSameSolution) {
    for (const Board& board : boards_that_search()) EXPECT_EQ(solve(board).solution, solve(board).solution);
}

TEST(Threads, AnyNumberGivesTheSameMinimumAndTrueBounds) {
    Random random(4);
    const Retuned early(tasks::seconds_a_thread, 1e-6);
    const Board board = scrambled(Board(65, 65), random);
    const Result alone = solve(board);
    const Result together = solve(board, {.threads = 3});
    EXPECT_EQ(together.status, Status::optimal);
    EXPECT_EQ(together.count, alone.count);
    for (const int last_poll : {3, 30}) {
        int polls = 0;
        expect_honest(board, solve(board, {.threads = 2, .stop = [&] { return ++polls >= last_poll; }}), alone.count,
                      StopReason::requested);
    }
}

TEST(Threads, MaySolveAtOnce) {
    const auto counts = [] {
        Random random(5);
        std::vector<std::int64_t> minima;
        for (int side = 1; side <= 20; ++side) {
            for (const bool wrap : {false, true})
                minima.push_back(solve(scrambled(Board(side, 14, {.wrap = wrap}), random)).count);
        }
        return minima;
    };
    auto other = std::async(std::launch::async, counts);
    const std::vector<std::int64_t> own = counts();
    EXPECT_EQ(other.get(), own);
}

TEST(Threads, BetterSolutionsAreShownOnTheWay) {
    Random random(9);
    const Board board = scrambled(Board(39, 39), random);
    std::vector<std::int64_t> counts;
    const auto keep = [&](const Result& better) {
        EXPECT_TRUE(has_solution(board, better));
        counts.push_back(better.count);
    };
    const Result result = solve(board, {.threads = 2, .on_better = keep});
    ASSERT_FALSE(counts.empty());
    EXPECT_EQ(std::adjacent_find(counts.begin(), counts.end(), std::less_equal()), counts.end());
    EXPECT_GE(counts.back(), result.count);
}

}  // namespace
}  // namespace fewest::taps::test
