// Generated boards: their pars, their stability, and the refusals.
#include <gtest/gtest.h>

#include "taps/plain.hpp"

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

TEST(Generate, ALongerListStartsWithTheShorter) {
    EXPECT_EQ(generate(Board(9, 9), {.par = 33, .count = 9})[2].black(),
              generate(Board(9, 9), {.par = 33, .count = 3})[2].black());
}

TEST(Generate, SaysWhyItCannot) {
    const auto says = [](const std::string& message, const char* part) {
        return message.find(part) != std::string::npos;
    };
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.par = 16}), "expected 0 to 15");
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.par = -1}), "expected 0 to 15");
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.par = 1, .count = 26}), "expected at most 25");
    EXPECT_PRED2(says, refusal_of(Board(5, 5), {.count = std::int64_t{1} << 60}), "found a count");
    // Its 32 boards need 0 to 3 taps: 1, 9, 15 and 7 of them.
    const Board tiny(3, 3, {.pattern = Pattern("lines")});
    EXPECT_PRED2(says, refusal_of(tiny, {.par = 4}), "the highest seen was 3");
    EXPECT_PRED2(says, refusal_of(tiny, {.par = 3, .count = 8}), "only 7 distinct boards");
    EXPECT_PRED2(says, refusal_of(Board(35, 35, {.pattern = Pattern("lines")}), {.par = 500}), "cannot be proven");
}

}  // namespace
}  // namespace fewest::taps::test
