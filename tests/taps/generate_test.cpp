// Generated boards: their pars, their stability, and the refusals.
#include <gtest/gtest.h>

#include "gf2/lightest.hpp"
#include "taps/games.hpp"

namespace fewest::taps::test {
namespace {

std::string text_of(const Board& board) {
    std::string text = board.black().row_text(0);
    for (int row = 1; row < board.rows(); ++row) text += '/' + board.black().row_text(row);
    return text;
}

std::string refusal_of(const Board& shape, const GenerateOptions& options) {
    try {
        return std::to_string(generate(shape, options).size()) + " boards";
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
}

TEST(Generate, ReachesEveryParOfTheToyWithDistinctBoards) {
    const PlainSolver plain(flips_of("plus", 5, 5, false), {});
    for (std::size_t par = 0; par <= 15; ++par) {
        const std::int64_t count = par == 0 ? 1 : par == 1 ? 25 : 200;
        std::set<std::string> texts;
        for (const Board& board : generate(Board(5, 5), {static_cast<std::int64_t>(par), count, 1})) {
            EXPECT_EQ(plain.minimum(tiles_of(board, Tile::black)), par);
            texts.insert(text_of(board));
        }
        EXPECT_EQ(static_cast<std::int64_t>(texts.size()), count);
    }
}

TEST(Generate, KeepsTheHolesRulesAndGoalOfTheShape) {
    Random random(1);
    for (const char* name : {"plus", "knight", "lines", "XX./X.X/..X"}) {
        for (int trial = 0; trial < 8; ++trial) {
            Board shape(random_grid(5, 6, random), {Pattern(name), trial >= 4, static_cast<Goal>(trial % 4 % 3)});
            shape.set(1, 2, Tile::hole);
            if (trial % 4 == 3) shape.set_goal(random_grid(5, 6, random));
            for (const Board& board : generate(shape, {.par = 6, .count = 5, .seed = 2})) {
                EXPECT_EQ(tiles_of(board, Tile::hole), tiles_of(shape, Tile::hole));
                EXPECT_EQ(solve(board).count, 6);
            }
        }
    }
}

// These boards are promised for ever. If this test fails, mend the generator, not the test.
TEST(Generate, ASeedAlwaysGivesTheSameBoards) {
    Board holed(4, 5, {Pattern("square"), true, Goal::either});
    holed.set(1, 1, Tile::hole);
    EXPECT_EQ(text_of(generate(Board(5, 5), {.par = 6, .count = 1, .seed = 0}).back()),
              "XX.XX/.XXXX/...XX/..X../.XXX.");
    EXPECT_EQ(text_of(generate(Board(5, 5), {.par = 15, .count = 50, .seed = 7}).back()),
              "XXXX./.X.X./XX.X./.XX.X/.....");
    EXPECT_EQ(text_of(generate(Board(4, 4), {.par = 7, .count = 30, .seed = 1}).back()), "X..X/...X/.XX./.X.X");
    EXPECT_EQ(text_of(generate(holed, {.par = 7, .count = 20, .seed = ~std::uint64_t{0}}).back()),
              "X.X.X/...../.XXX./X.X..");
}

std::string digits_of(const Board& board, int image = 0) {
    std::string text;
    for (int tile = 0; tile < board.rows() * board.columns(); ++tile) {
        int row = (image & 1) != 0 ? board.rows() - 1 - tile / board.columns() : tile / board.columns();
        int column = (image & 2) != 0 ? board.columns() - 1 - tile % board.columns() : tile % board.columns();
        if ((image & 4) != 0) std::swap(row, column);
        text += std::to_string(board.colour(row, column));
    }
    return text;
}

// These are promised too.
TEST(Generate, ASeedGivesTheSameBoardsUnderEveryRule) {
    Board weighted(3, 3, {.colours = 4});
    weighted.set_weights({1, 2, 3, 4, 5, 6, 7, 8, 9});
    EXPECT_EQ(digits_of(generate(Board(5, 5, {.colours = 3}), {.par = 20, .count = 9, .seed = 1}).back()),
              "2011201010020120021012000");
    EXPECT_EQ(digits_of(generate(weighted, {.par = 40, .count = 9, .seed = 2}).back()), "201131002");
    EXPECT_EQ(
        digits_of(generate(Board(5, 5), {.par = 3, .count = 2, .last_par = 6, .symmetry = Symmetry::mirror}).back()),
        "1101110001101011000111011");
}

TEST(Generate, MeetsItsParUnderAllRules) {
    Random random(2);
    for (int trial = 0; trial < 150; ++trial) {
        SCOPED_TRACE(trial);
        Game game = random_game(random, 2000);
        const Truth truth = truth_of(game);
        if (truth.by_cost.empty() || truth.minimum() > 200) continue;
        // The game itself shows that the par can be reached.
        const bool unique = truth.by_cost.begin()->second.size() == 1;
        const auto check = [&](const Board& board, const Result& result) {
            game.board = board;
            const Truth own = truth_of(game);
            EXPECT_EQ(own.minimum(), truth.minimum());
            EXPECT_TRUE(own.by_cost.begin()->second.contains(taps_of(result)));
            EXPECT_TRUE(!unique || own.by_cost.begin()->second.size() == 1);
        };
        EXPECT_EQ(generate(Board(game.board), {.par = truth.minimum(), .unique = unique}, check), StopReason::none);
    }
}

TEST(Generate, ARangeRisesAndKeepsItsBoardsMoreThanAMoveApart) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const int colours = seed % 4 == 0 ? 2 : 3;
        const std::vector<Board> boards =
            generate(Board(3, 4, {.colours = colours}), {.par = 1, .count = 4, .seed = seed, .last_par = 5});
        ASSERT_EQ(boards.size(), 20U);
        for (std::size_t index = 0; index < boards.size(); ++index) {
            EXPECT_EQ(solve(boards[index]).count, static_cast<std::int64_t>(1 + index / 4));
            for (int tile = 0; tile < 12; ++tile) {
                Board next = boards[index];
                next.tap(tile / 4, tile % 4);
                EXPECT_EQ(std::count(boards.begin(), boards.end(), next), 0);
            }
        }
    }
}

TEST(Generate, GivesSymmetricBoardsEvenWhereThePatternIsNot) {
    for (const char* pattern : {"plus", "XX./.X./..."}) {
        for (const int colours : {2, 3}) {
            for (const Symmetry symmetry : {Symmetry::mirror, Symmetry::turn}) {
                const Board shape(5, 5, {.pattern = Pattern(pattern), .colours = colours});
                for (const Board& board :
                     generate(shape, {.par = 11 * (colours - 1), .count = 5, .symmetry = symmetry})) {
                    EXPECT_EQ(digits_of(board), digits_of(board, symmetry == Symmetry::mirror ? 2 : 3));
                    EXPECT_EQ(solve(board).count, 11 * (colours - 1));
                }
            }
        }
    }
    Board holed(5, 5);
    holed.set(0, 0, Tile::hole);
    EXPECT_THROW((void)generate(holed, {.symmetry = Symmetry::mirror}), std::invalid_argument);
}

TEST(Generate, UpToSymmetryASquareOfNineHasThreeBoardsOfOneTap) {
    std::set<std::string> texts;
    for (const Board& board : generate(Board(3, 3), {.par = 1, .count = 3, .up_to_symmetry = true})) {
        for (int image = 0; image < 8; ++image) texts.insert(digits_of(board, image));
    }
    EXPECT_EQ(texts.size(), 9U);
    EXPECT_THROW((void)generate(Board(3, 3), {.par = 1, .count = 4, .up_to_symmetry = true}), std::invalid_argument);
}

TEST(Generate, StreamsUntilALimitEndsIt) {
    int boards = 0;
    const auto count = [&](const Board&, const Result&) { ++boards; };
    const GenerateOptions endless{.par = 20, .count = std::int64_t{1} << 40};
    EXPECT_EQ(generate(Board(9, 9), endless, count, {.stop = [&] { return boards == 3; }}), StopReason::requested);
    EXPECT_EQ(boards, 3);
    EXPECT_EQ(generate(Board(9, 9), endless, count, {.time_limit = std::chrono::seconds(0)}), StopReason::time_limit);
    EXPECT_EQ(generate(Board(9, 9), endless, count, {.memory_limit = 1000}), StopReason::memory_limit);
}

TEST(Generate, ALongerListStartsWithTheShorter) {
    EXPECT_EQ(generate(Board(9, 9), {.par = 33, .count = 9})[2].black(),
              generate(Board(9, 9), {.par = 33, .count = 3})[2].black());
}

TEST(Generate, SaysWhyItCannot) {
    const auto says = [](const std::string& message, const char* part) {
        return message.find(part) != std::string::npos;
    };
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.par = 16}), "expected 0 to 15");
    EXPECT_PRED2(says, refusal_of(Board(2, 2, {.colours = 3}), {.par = 9}), "the highest seen was ");
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.par = -1}), "expected 0 to 15");
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.par = 1, .count = 26}), "expected at most 25");
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.count = std::int64_t{1} << 60}), "found a count");
    // Its 32 boards need 0 to 3 taps: 1, 9, 15 and 7 of them.
    const Board tiny(3, 3, {.pattern = Pattern("lines")});
    EXPECT_PRED2(says, refusal_of(tiny, {.par = 4}), "the highest seen was 3");
    EXPECT_PRED2(says, refusal_of(tiny, {.par = 3, .count = 8}), "only 7 distinct boards");
    const Retuned brief(gf2::brief_work, 20'000'000);
    EXPECT_PRED2(says, refusal_of(Board(35, 35, {.pattern = Pattern("lines")}), {.par = 500}), "cannot be proven");
}

}  // namespace
}  // namespace fewest::taps::test
