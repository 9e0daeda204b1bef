// Weights, a radius and fairy pieces.
#include <gtest/gtest.h>

#include <chrono>
#include <cmath>
#include <stdexcept>

#include "graph/samples.hpp"
#include "removals/boards.hpp"
#include "removals/conflicts.hpp"
#include "removals/moves.hpp"
#include "removals/sketch.hpp"

namespace fewest::removals::boards {
namespace {

std::string complaint_about(const char* moves) {
    try {
        Board().define('A', moves);
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "";
}

}  // namespace

TEST(Variants, MatchBruteForce) {
    Random random(1);
    for (int trial = 0; trial < 1200; ++trial) {
        const Board board = under_any_rules(random);
        const Retuned sketched(largest_area_without_sketch, trial % 2 == 0 ? 0 : 100);
        const std::int64_t minimum = plain_minimum(board);
        const Result result = solve(board);
        ASSERT_EQ(result.status, Status::optimal) << trial;
        ASSERT_EQ(result.cost.has_value(), !board.weights().empty());
        ASSERT_EQ(result.cost.value_or(result.count), minimum) << trial;
        ASSERT_EQ(result.cost_bound.value_or(result.lower_bound), minimum);
        ASSERT_EQ(result.count, result.solution.count());
        ASSERT_TRUE(is_peaceful_without(board, result.solution));
        for (const Place& piece : pieces_of(board)) {
            ASSERT_EQ(attacked_by(board, piece.first, piece.second), plain_attacks(board, piece)) << trial;
        }

        const Sketch sketch = sketch_of(board);
        ASSERT_TRUE(is_peaceful_without(board, sketch.removed));
        ASSERT_EQ(sketch.cost, cost_of(board, sketch.removed));
        ASSERT_LE(sketch.cost_bound, minimum) << trial;
    }
}

TEST(Variants, LongBoardsAgreeWithThePlainMethod) {
    Random random(2);
    for (const char* symbols : {"KKKK.", "KN", "NNN.", "TT#", "KCV..", "RR#", "BB#", "KQRBN###", "KPpU##"}) {
        for (const auto& [lightest, heaviest] : {std::pair{1, 1}, {1, 4}, {1, 1'000'000}, {999'990, 1'000'000}}) {
            Board board = drawn(36, 5, symbols, random.next());
            weigh(board, lightest, heaviest, random);
            const graph::Graph conflicts = conflicts_of(board);
            ASSERT_GT(conflicts.size(), 64);
            const Result result = solve(board);
            EXPECT_EQ(result.status, Status::optimal);
            EXPECT_EQ(result.cost, conflicts.total_worth() - graph::samples::plain_best(conflicts)) << text_of(board);
        }
    }
}

TEST(Variants, CostsPassThirtyTwoBits) {
    Random random(3);
    Board board = drawn(150, 150, "N", 1);
    weigh(board, 999'999, 1'000'000, random);
    const Result result = solve(board);
    EXPECT_EQ(result.status, Status::optimal);
    EXPECT_EQ(result.count, 150 * 150 / 2);
    EXPECT_EQ(result.cost, cost_of(board, result.solution));
    EXPECT_GT(result.cost, std::int64_t{1} << 33);
}

TEST(Variants, ARadiusReachesItsOwnDistance) {
    const auto reached = [](double radius) { return steps_of(Board(1, 1, {.radius = radius}), Square::king).size(); };
    EXPECT_EQ(reached(1), 4);
    EXPECT_EQ(reached(1.41421356), 4);
    EXPECT_EQ(reached(1.414213562), 8);
    EXPECT_EQ(reached(3.60555127), 36);
    EXPECT_EQ(reached(std::sqrt(13)), 44);
    EXPECT_EQ(reached(10), 316);
    for (const double radius : {0.99, 10.01, std::nan("")}) EXPECT_THROW(reached(radius), std::invalid_argument);
}

TEST(Variants, TooManyPairsAreRefusedBeforeTheyAreStored) {
    const Board board = generate(Board(1000, 1000, {.radius = 10}), {.pieces = 1'000'000, .kinds = "K"}).front();
    EXPECT_THROW(std::ignore = solve(board), std::invalid_argument);
}

TEST(Variants, StrangeMovesAreRefusedByName) {
    for (const auto& [moves, name] : {std::pair{"gQ", "hopper"},
                                      {"pR", "hopper"},
                                      {"nN", "lame"},
                                      {"fW", "direction"},
                                      {"W0", "range of 0"},
                                      {"", "nothing"},
                                      {"X", "'X'"},
                                      {"2W", "'2'"}}) {
        EXPECT_NE(complaint_about(moves).find(name), std::string::npos) << moves;
    }
    EXPECT_EQ(complaint_about("W99999999999999"), "");
    EXPECT_THROW(Board().define('E', "W"), std::invalid_argument);
}

TEST(Variants, ADefinitionOutranksTheBuiltInPiece) {
    Board board = drawn(3, 3, "K", 0);
    board.define('K', "W");
    EXPECT_EQ(solve(board).count, 4);
}

TEST(Variants, WeightsAreFromZeroToABillion) {
    Board board = parse("KK.K");
    EXPECT_THROW(board.set_weights({-1, 1, 1, 1}), std::invalid_argument);
    EXPECT_THROW(board.set_weights({most_weight + 1, 1, 1, 1}), std::invalid_argument);
    EXPECT_THROW(board.set_weights({1}), std::invalid_argument);
    board.set_weights({0, most_weight, 0, 0}, {.decimals = 2});
    const Result result = solve(board);
    EXPECT_EQ(result.solution.row_text(0), "X...");
    EXPECT_EQ(result.scale.decimals, 2);
    EXPECT_EQ(optima(board).counts, std::vector<std::string>{"2"});
    EXPECT_THROW(std::ignore = optima(board, {.within = 1}), std::invalid_argument);
}

TEST(Generate, ReachesEveryParOfAContestBoard) {
    for (std::int64_t par = 0; par <= 13; ++par) {
        for (const Board& board : generate(Board(10, 10), {.pieces = 15, .count = 2, .seed = 1, .par = par})) {
            EXPECT_EQ(pieces_of(board).size(), 15);
            EXPECT_EQ(solve(board).count, par);
        }
    }
    for (const std::int64_t par : {-1, 2, 4}) {
        EXPECT_THROW(std::ignore = generate(Board(2, 2), {.pieces = 4, .kinds = "K", .par = par}),
                     std::invalid_argument);
    }
    EXPECT_TRUE(generate(Board(2, 2), {.par = 0, .stop = [] { return true; }}).empty());
}

TEST(Sketch, KeepsAWideRadiusWithinTheMemoryLimit) {
    const Board board = generate(Board(300, 300, {.radius = 10}), {.pieces = 70'000}).front();
    const Result result = solve(board, {.memory_limit = 10'000'000});
    EXPECT_EQ(result.stop_reason, StopReason::memory_limit);
    EXPECT_GT(result.lower_bound, result.count * 9 / 10);
}

TEST(Sketch, GivesAStoppedSearchACheapBound) {
    const Retuned sketched(largest_area_without_sketch, 0);
    const Board board = drawn(60, 60, "KKKK.", 1);
    for (const Options& options : {Options{.time_limit = std::chrono::seconds(0)}, Options{.memory_limit = 0}}) {
        const Result result = solve(board, options);
        EXPECT_EQ(result.stop_reason, options.time_limit ? StopReason::time_limit : StopReason::memory_limit);
        EXPECT_GT(result.lower_bound, result.count * 8 / 10);
    }
    EXPECT_EQ(solve(drawn(61, 61, "K", 1), {.memory_limit = 0}).status, Status::optimal);
    EXPECT_EQ(solve(drawn(61, 61, "R", 1), {.memory_limit = 0}).status, Status::optimal);
}

TEST(RemovalsBoard, ComparesEverythingAndSurvivesAMove) {
    Board board = parse("K.R");
    Board other = board;
    EXPECT_EQ(board, other);
    other.define('A', "N");
    EXPECT_NE(board, other);
    other = board;
    other.set_weights({1, 0, 2});
    EXPECT_NE(board, other);

    other = std::move(board);
    // NOLINTBEGIN(bugprone-use-after-move): that is the test.
    EXPECT_EQ(board.rows(), 0);
    EXPECT_EQ(solve(board).count, 0);
    EXPECT_THROW(std::ignore = board.at(0, 0), std::out_of_range);
    // NOLINTEND(bugprone-use-after-move)
    EXPECT_EQ(solve(other).count, 1);
}

}  // namespace fewest::removals::boards
