// Counting, listing and sampling the best solutions.
#include <gtest/gtest.h>

#include "taps/games.hpp"

namespace fewest::taps::test {
namespace {

std::vector<Taps> solutions_of(const Board& board, OptimaOptions wanted, const Options& options = {}) {
    std::vector<Taps> solutions;
    wanted.on_solution = [&](const Optima&, const Result& solution) { solutions.push_back(taps_of(solution)); };
    (void)optima(board, wanted, options);
    return solutions;
}

void expect_marginals(const Optima& counted, const std::vector<Taps>& best) {
    ASSERT_EQ(counted.marginals.size(), best[0].size());
    for (std::size_t move = 0; move < best[0].size(); ++move) {
        const auto making = std::count_if(best.begin(), best.end(), [&](const Taps& taps) { return taps[move] != 0; });
        EXPECT_NEAR(counted.marginals[move] * static_cast<double>(best.size()), static_cast<double>(making), 1e-9);
    }
}

// Each tile has three buttons to itself, and needs one press.
Board three_buttons_a_tile(int tiles) {
    Buttons buttons;
    for (int button = 0; button < 3 * tiles; ++button) buttons.push_back({button / 3});
    return {1, tiles, {.pattern = Pattern::of_buttons(buttons), .goal = Goal::black}};
}

TEST(Optima, AgreeWithBruteForceUnderAllRules) {
    Random random(1);
    for (int trial = 0; trial < 1200; ++trial) {
        SCOPED_TRACE(trial);
        const Game game = random_game(random, 3000);
        Truth truth = truth_of(game);
        const int within = trial % 7 == 0 ? 200 : trial % 4;
        std::vector<std::string> counts(within + 1, "0");
        for (int excess = 0; excess <= within && !truth.by_cost.empty(); ++excess) {
            counts[excess] = std::to_string(truth.by_cost[truth.minimum() + excess].size());
        }
        const Optima counted = optima(game.board, {.within = within, .marginals = true});
        EXPECT_EQ(counted.counts, counts);
        EXPECT_EQ(counted.stop_reason, StopReason::none);
        const std::vector<Taps> listed = solutions_of(game.board, {.within = within, .list = 100'000});
        EXPECT_EQ(std::to_string(listed.size()), counts[0]);
        if (listed.empty()) continue;
        EXPECT_EQ(std::set(listed.begin(), listed.end()), truth.by_cost.begin()->second);
        expect_marginals(counted, listed);
    }
}

TEST(Optima, CountAllSolutionsUpToTheLastCountThatIsNot0) {
    Board board(1, 5);
    board.tap(0, 4);
    EXPECT_EQ(optima(board, {.within = within_all}).counts, (std::vector<std::string>{"1", "0", "1"}));
    board.set_weights({1, 1, 1, 1, most_weight});
    EXPECT_THROW((void)optima(board, {.within = within_all}), std::invalid_argument);
    board.set_weights({1, 1, 1, 1, 5}, {.decimals = 1});
    EXPECT_THROW((void)optima(board, {.within = 1}), std::invalid_argument);
    EXPECT_EQ(optima(board).result.scale.decimals, 1);
}

TEST(Optima, GiveTheMarginalsOfAWideBoardInItsOwnShape) {
    Random random(5);
    const Board board = scrambled(Board(5, 71, {.goal = Goal::either}), random);
    expect_marginals(optima(board, {.marginals = true}), solutions_of(board, {.list = 1000}));
}

TEST(Optima, DoNotChangeInAMirror) {
    Random random(2);
    for (const auto& [rows, columns] : {std::pair{19, 19}, {39, 39}, {61, 61}, {11, 65}}) {
        const Grid taps = random_grid(rows, columns, random);
        Grid turned(columns, rows);
        for (int tile = 0; tile < rows * columns; ++tile)
            turned.set(tile % columns, rows - 1 - tile / columns, taps.at(tile / columns, tile % columns));
        const Optima counted = optima(tapped(Board(rows, columns, {.goal = Goal::either}), taps), {.within = 3});
        ASSERT_EQ(counted.counts.size(), 4U);
        EXPECT_EQ(optima(tapped(Board(columns, rows, {.goal = Goal::either}), turned), {.within = 3}).counts,
                  counted.counts);
    }
}

TEST(Optima, FewTapsAreCountedAtAnyNullity) {
    Random random(3);
    const Board board = tapped(Board(256, 256), scattered(256, 256, 50, random));
    EXPECT_EQ(optima(board, {.within = 2}).counts, (std::vector<std::string>{"1", "0", "0"}));
}

TEST(Optima, CountPast64BitsAndListOnlyWhatIsAsked) {
    const Board board = three_buttons_a_tile(50);
    EXPECT_EQ(optima(board).counts[0], "717897987691852588770249");
    const std::vector<Taps> listed = solutions_of(board, {.list = 100});
    EXPECT_EQ(std::set(listed.begin(), listed.end()).size(), 100U);
}

TEST(Optima, SampleUniformlyAcrossGoalsAndRepeatWithTheirSeed) {
    // The first tile is made black by one of three buttons, or the second white by one of two.
    Board board(1, 2, {.pattern = Pattern::of_buttons({{0}, {0}, {0}, {1}, {1}}), .goal = Goal::either});
    board.set(0, 1, Tile::black);
    for (const auto& [own, ways] : {std::pair{board, 5}, {three_buttons_a_tile(2), 9}}) {
        const std::vector<Taps> drawn = solutions_of(own, {.sample = 1000 * ways, .seed = 1});
        std::map<Taps, int> times;
        for (const Taps& taps : drawn) ++times[taps];
        ASSERT_EQ(static_cast<int>(times.size()), ways);
        double chi_squared = 0;
        for (const auto& [taps, count] : times) chi_squared += (count - 1000.0) * (count - 1000.0) / 1000;
        EXPECT_LT(chi_squared, 27);
        EXPECT_EQ(solutions_of(own, {.sample = 1000 * ways, .seed = 1}), drawn);
        EXPECT_NE(solutions_of(own, {.sample = 1000 * ways, .seed = 2}), drawn);
    }
}

TEST(Optima, AStoppedCountGivesNoNumberButKeepsAProvenMinimum) {
    Random random(4);
    const Board board = scrambled(Board(39, 39, {.goal = Goal::either}), random);
    const Optima whole = optima(board, {.within = 3});
    int proven_only = 0;
    for (int last_poll = 1, polls = 1; polls >= last_poll / 2; last_poll += 1 + last_poll / 6) {
        polls = 0;
        const Optima counted = optima(board, {.within = 3}, {.stop = [&] { return ++polls >= last_poll; }});
        EXPECT_EQ(counted.stop_reason, counted.counts.empty() ? StopReason::requested : StopReason::none);
        EXPECT_TRUE(counted.counts.empty() || counted.counts == whole.counts);
        EXPECT_LE(counted.result.lower_bound, whole.result.count);
        proven_only += counted.counts.empty() && counted.result.status == Status::optimal ? 1 : 0;
    }
    EXPECT_GT(proven_only, 0);
}

}  // namespace
}  // namespace fewest::taps::test
