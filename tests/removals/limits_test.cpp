#include <gtest/gtest.h>

#include <chrono>
#include <stdexcept>
#include <thread>

#include "graph/meter.hpp"
#include "removals/boards.hpp"
#include "tasks/support.hpp"

namespace fewest::removals::boards {
namespace {

Board hard_board() { return drawn(60, 60, "RB", 1); }

void expect_honest(const Board& board, const Result& result, std::int64_t minimum) {
    EXPECT_TRUE(is_solution(board, result.solution));
    EXPECT_EQ(result.solution.count(), result.count);
    EXPECT_LE(result.lower_bound, minimum);
    EXPECT_GE(result.count, minimum);
    EXPECT_EQ(result.status == Status::optimal, result.lower_bound == result.count);
    EXPECT_EQ(result.status == Status::optimal, result.stop_reason == StopReason::none);
}

// Stops at each of the first polls, then at ever fewer, until the search ends by itself.
void stop_everywhere(const Board& board, int threads) {
    const std::int64_t minimum = solve(board).count;
    int stops = 0;
    for (int last_poll = 0;; last_poll += 1 + last_poll / 6, ++stops) {
        int polls = 0;
        Progress last{0, board.rows() * board.columns()};
        const auto follow = [&](const Progress& now) {
            EXPECT_TRUE(last.lower_bound <= now.lower_bound && now.lower_bound <= minimum);
            EXPECT_TRUE(minimum <= now.count && now.count <= last.count);
            last = now;
        };
        const Result result =
            solve(board, {.threads = threads, .stop = [&] { return polls++ >= last_poll; }, .progress = follow});
        expect_honest(board, result, minimum);
        EXPECT_LE(result.count, last.count);
        EXPECT_GE(result.lower_bound, last.lower_bound);
        if (result.status == Status::optimal) break;
        ASSERT_EQ(result.stop_reason, StopReason::requested);
    }
    EXPECT_GT(stops, 2) << board.rows();
}

}  // namespace

TEST(RemovalsLimits, AStopAtAnyPollIsHonest) {
    stop_everywhere(drawn(36, 44, "KKKKKK.", 3), 1);
    stop_everywhere(drawn(90, 90, "KN..", 1), 1);
    stop_everywhere(drawn(110, 110, "NNNN.", 1), 1);
    stop_everywhere(drawn(220, 220, "RRR#", 1), 1);
    stop_everywhere(drawn(50, 50, "KQRBN.....", 1), 1);
    stop_everywhere(drawn(15, 15, "RB..", 1), 1);
}

TEST(RemovalsLimits, ThreadsGiveTheSameMinimumAndStopHonestly) {
    const Retuned always_threaded(graph::least_threaded_work, 0);
    stop_everywhere(drawn(17, 17, "RB..", 2), 3);
}

TEST(RemovalsLimits, SeveralHardComponentsAddUp) {
    const Board part = drawn(15, 15, "RB..", 1);
    Board board(15, 47);
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            board.set(row, column, column % 16 == 15 ? Square::wall : part.at(row, column % 16));
        }
    }
    EXPECT_EQ(solve(board).count, 3 * solve(part).count);
    stop_everywhere(board, 1);
}

// Its best set has no slider, and only odd cycles among its kings and knights bring the bound down to that.
TEST(RemovalsLimits, ALargeMixedBoardIsProvenInLittleWork) {
    for (int seed = 0; seed < 3; ++seed) {
        int polls = 0;
        const Result result = solve(drawn(160, 160, "KQRBN.....", seed), {.stop = [&] { return ++polls > 5000; }});
        EXPECT_EQ(result.status, Status::optimal);
    }
}

TEST(RemovalsLimits, SlicesTooShortForAProofAddUpToOne) {
    const Board board = drawn(20, 20, "RB..", 1);
    int polls = 0;
    const auto count_polls = [&] { return ++polls < 0; };
    const std::int64_t minimum = solve(board, {.stop = count_polls}).count;
    const int slice = polls / 3;
    const tasks::test::ScratchFile file;
    const Options options{.stop = [&] { return ++polls > slice; }, .checkpoint = file.path()};
    Result last{.count = 400};
    int slices = 0;
    for (; last.status != Status::optimal && slices < 30; ++slices) {
        polls = 0;
        const Result result = solve(board, options);
        expect_honest(board, result, minimum);
        EXPECT_TRUE(result.count <= last.count && result.lower_bound >= last.lower_bound);
        last = result;
    }
    EXPECT_EQ(last.status, Status::optimal);
    EXPECT_GT(slices, 1);

    const std::string saved = file.read();
    Board weighted = board;
    weighted.set_weights(std::vector<std::int32_t>(400, 1));
    for (const Board& other : {parse("KK"), drawn(20, 20, "RB..", 1, true), weighted}) {
        EXPECT_THROW(std::ignore = solve(other, options), std::invalid_argument);
    }
    EXPECT_EQ(file.read(), saved);
}

TEST(RemovalsLimits, TimeAndMemoryGiveStoppedResults) {
    const Result late = solve(hard_board(), {.time_limit = std::chrono::seconds(0)});
    EXPECT_EQ(late.stop_reason, StopReason::time_limit);
    EXPECT_TRUE(is_solution(hard_board(), late.solution));

    const Board board = drawn(40, 40, "KKKK.", 1);
    const std::int64_t minimum = solve(board).count;
    EXPECT_EQ(solve(board, {.memory_limit = 0}).stop_reason, StopReason::memory_limit);
    for (const std::uint64_t bytes : {0, 100'000, 300'000, 3'000'000}) {
        expect_honest(board, solve(board, {.memory_limit = bytes}), minimum);
    }
}

TEST(RemovalsLimits, ACallbacksExceptionReachesTheCallerPastThreads) {
    const Retuned always_threaded(graph::least_threaded_work, 0);
    int polls = 0;
    const auto fail_later = [&] { return ++polls < 200 ? false : throw std::runtime_error("from the callback"); };
    EXPECT_THROW(std::ignore = solve(hard_board(), {.threads = 2, .stop = fail_later}), std::runtime_error);
}

TEST(RemovalsLimits, CallsFromSeveralThreadsRepeatExactly) {
    const Board board = drawn(14, 14, "KQRBN", 1);
    Result other;
    std::thread thread([&] { other = solve(board); });
    const Result own = solve(board);
    thread.join();
    EXPECT_EQ(own.solution, other.solution);
}

}  // namespace fewest::removals::boards
