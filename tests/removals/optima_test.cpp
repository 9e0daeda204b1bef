#include <gtest/gtest.h>

#include <set>
#include <stdexcept>

#include "graph/counting/census.hpp"
#include "removals/boards.hpp"
#include "removals/sketch.hpp"

namespace fewest::removals::boards {
namespace {

using Counts = std::vector<std::string>;

std::vector<std::string> solutions_of(const Board& board, OptimaOptions wanted) {
    std::vector<std::string> given;
    wanted.on_solution = [&](const Optima& found, const Result& solution) {
        EXPECT_TRUE(is_solution(board, solution.solution));
        EXPECT_EQ(cost_of(board, solution.solution), found.result.cost.value_or(found.result.count));
        given.emplace_back();
        for (int row = 0; row < board.rows(); ++row) given.back() += solution.solution.row_text(row);
    };
    EXPECT_EQ(optima(board, wanted).stop_reason, StopReason::none);
    return given;
}

}  // namespace

TEST(Optima, MatchBruteForceUnderEveryRule) {
    Random random(1);
    for (int trial = 0; trial < 600; ++trial) {
        const Retuned branched(graph::largest_branched_component, trial % 2 * 24);
        const Retuned sketched(largest_area_without_sketch, trial % 3 == 0 ? 0 : 100);
        const Board board = under_any_rules(random);
        auto costs = plain_costs(board);
        const auto [minimum, best] = *costs.begin();
        Counts expected;
        for (int more = 0; more <= 3; ++more) expected.push_back(std::to_string(costs[minimum + more]));
        ASSERT_EQ(optima(board, {.within = 3}).counts, expected) << trial;
        const std::vector<std::string> listed = solutions_of(board, {.list = 5});
        ASSERT_EQ(std::set(listed.begin(), listed.end()).size(), std::min(best, 5));
        ASSERT_EQ(listed.size(), std::min(best, 5));
    }
}

// OEIS A018807, A000170, A000142 and A000079.
TEST(Optima, FullBoardsGiveTheKnownSequences) {
    const auto placements = [](int side, const char* piece) {
        return optima(drawn(side, side, piece, 0)).counts.at(0);
    };
    EXPECT_EQ((Counts{placements(2, "K"), placements(4, "K"), placements(6, "K")}), (Counts{"4", "79", "3600"}));
    EXPECT_EQ(placements(9, "Q"), "352");
    EXPECT_EQ(placements(10, "R"), "3628800");
    EXPECT_EQ(placements(9, "B"), "512");
}

// Two rows of 2n kings keep one in each 2x2 block: the left ones come first, and each may be up or down.
TEST(Optima, CountsPassSeveralWords) {
    const BigCount expected = BigCount(201) << 200U;
    EXPECT_EQ(optima(drawn(2, 400, "K", 0)).counts.at(0), expected.str());
}

TEST(Optima, MirroringAndTheMethodChangeNothing) {
    for (int seed = 0; seed < 12; ++seed) {
        const Board board =
            drawn(7 + seed % 3, 9, std::array{"KKKK.", "KN.", "KQRBN.."}[seed % 3], seed, seed % 4 == 0);
        const Counts counts = optima(board, {.within = 2}).counts;
        ASSERT_EQ(counts.size(), 3);
        EXPECT_EQ(optima(moved(board, false), {.within = 2}).counts, counts);
        EXPECT_EQ(optima(moved(board, true), {.within = 2}).counts, counts);
        const Retuned branched(graph::largest_branched_component, 1000);
        EXPECT_EQ(optima(board, {.within = 2}).counts, counts);
    }
}

TEST(Optima, ASeedRepeatsItsSamples) {
    const Board board = drawn(6, 6, "K", 0);
    const auto samples = solutions_of(board, {.sample = 9, .seed = 4});
    EXPECT_EQ(samples.size(), 9);
    EXPECT_EQ(solutions_of(board, {.sample = 9, .seed = 4}), samples);
    EXPECT_NE(solutions_of(board, {.sample = 9, .seed = 5}), samples);
    EXPECT_THROW(std::ignore = optima(board, {.list = 1, .sample = 1}), std::invalid_argument);
    EXPECT_THROW(std::ignore = optima(board, {.within = -1}), std::invalid_argument);
}

TEST(Optima, AStoppedCountKeepsTheProvenMinimumAndNoNumber) {
    const Board board = drawn(30, 30, "R", 0);
    int polls = 0;
    for (const Options& options : {Options{.stop = [&] { return ++polls > 30; }}, Options{.memory_limit = 1 << 20}}) {
        const Optima found = optima(board, {}, options);
        EXPECT_EQ(found.result.status, Status::optimal);
        EXPECT_EQ(found.result.count, 30 * 29);
        EXPECT_TRUE(found.counts.empty());
        EXPECT_EQ(found.stop_reason, options.stop ? StopReason::requested : StopReason::memory_limit);
    }
}

TEST(Optima, AStoppedListingSaysSo) {
    int given = 0;
    const Optima found =
        optima(drawn(6, 6, "K", 0), {.list = 100, .on_solution = [&](const Optima&, const Result&) { ++given; }},
               {.stop = [&] { return given == 3; }});
    EXPECT_EQ(given, 3);
    EXPECT_EQ(found.counts, Counts{"3600"});
    EXPECT_EQ(found.stop_reason, StopReason::requested);
}

}  // namespace fewest::removals::boards
