// Boards and patterns as values: what they accept, what they refuse, and the replay.
#include <gtest/gtest.h>

#include <stdexcept>

#include "taps/plain.hpp"

namespace fewest::taps::test {
namespace {

TEST(Pattern, RefusesWhatIsNeitherANameNorAPictureWithACentre) {
    for (const char* text : {"", "cross", "XX", "X/X", "XXX/X/XXX", "/", "X//X", ".O./OOO/.O."}) {
        EXPECT_THROW(Pattern{text}, std::invalid_argument) << text;
    }
}

TEST(Board, HasTheStatedSizeLimits) {
    EXPECT_NO_THROW(Board(65536, 2));
    EXPECT_NO_THROW(Board(65536, 2, {.pattern = Pattern("...../..X../.XXX./..X../.....")}));
    EXPECT_THROW(Board(2, 65537), std::invalid_argument);
    EXPECT_THROW(Board(0, 3), std::invalid_argument);
    EXPECT_NO_THROW(Board(256, 256, {.wrap = true}));
    EXPECT_THROW(Board(256, 257, {.wrap = true}), std::invalid_argument);
    EXPECT_THROW(Board(1, 4097, {.pattern = Pattern("lines")}), std::invalid_argument);
    EXPECT_NO_THROW(Board(128, 128, {.pattern = Pattern("X..X..X")}));
    EXPECT_THROW(Board(128, 129, {.pattern = Pattern("X..X..X")}), std::invalid_argument);
    EXPECT_THROW(Board(2, 2, {.pattern = Pattern::of_tiles(Buttons(6))}), std::invalid_argument);
    EXPECT_NO_THROW(Board(1, 65536, {.pattern = Pattern::of_tiles(Buttons(65536))}).set(0, 0, Tile::hole));
    EXPECT_THROW(Board(300, 300).set_goal_colours(std::vector(90'000, any_colour)), std::invalid_argument);
    EXPECT_THROW(Board(300, 300).set(0, 0, Tile::hole), std::invalid_argument);
    EXPECT_THROW(Board(3, 3).set_goal(Grid(3, 4)), std::invalid_argument);
    EXPECT_THROW(Board(3, 3).tap(3, 0), std::out_of_range);
    EXPECT_THROW(QuietPatterns(65537, 1), std::invalid_argument);
}

TEST(Board, CopiesAreIndependent) {
    Board board(3, 3);
    board.set(0, 1, Tile::hole);
    Board copy = board;
    copy.set(0, 1, Tile::black);
    copy.set(2, 2, Tile::hole);
    EXPECT_EQ(board.at(0, 1), Tile::hole);
    EXPECT_EQ(board.at(2, 2), Tile::white);
    EXPECT_EQ(copy.at(0, 1), Tile::black);
}

TEST(Pattern, GivesBackWhatItWasMadeFrom) {
    for (const char* text : {"plus", "diagonal", "square", "knight", "lines", "hex", "X..", "XX./.X./..X", "."}) {
        EXPECT_EQ(Pattern(text).text(), text);
    }
    EXPECT_EQ(Pattern("...../.XXX./.XXX./.XXX./....."), Pattern("square"));
    EXPECT_NE(Pattern("X.."), Pattern("..X"));
    EXPECT_EQ(Pattern("hex"), Pattern(".XX/XXX/XX."));
    EXPECT_NE(Pattern::of_tiles({{0}}), Pattern::of_buttons({{0}}));
    EXPECT_THROW((void)Pattern::of_buttons({{2, 0, 2}}), std::invalid_argument);
    EXPECT_EQ(*Pattern::of_buttons({{2, 0}, {}}).buttons(), (Buttons{{0, 2}, {}}));
    EXPECT_THROW((void)Pattern::of_buttons({{-1}}), std::invalid_argument);
}

TEST(Board, RefusesValuesThatDoNotFit) {
    for (const int colours : {1, 11}) EXPECT_THROW(Board(2, 2, {.colours = colours}), std::invalid_argument);
    EXPECT_NO_THROW(Board(1, 65536, {.colours = 3}));
    EXPECT_THROW(Board(256, 257, {.colours = 3}), std::invalid_argument);
    EXPECT_THROW(Board(1, 3, {.pattern = Pattern::of_buttons({{3}})}), std::invalid_argument);
    Board board(1, 2, {.colours = 3});
    Grid first(1, 2);
    first.set(0, 0);
    EXPECT_THROW(board.set_colour(0, 0, 3), std::invalid_argument);
    EXPECT_THROW(board.set_goal_colours({0, 3}), std::invalid_argument);
    EXPECT_THROW(board.set_weights({1}), std::invalid_argument);
    EXPECT_THROW(board.set_weights({0, 1}), std::invalid_argument);
    EXPECT_THROW(board.set_weights({1, most_weight + 1}), std::invalid_argument);
    EXPECT_THROW(Board(1, 2, {.pattern = Pattern::of_buttons({{0}})}).set_locked(first), std::invalid_argument);
    board.set_locked(first);
    board.set_weights({0, 1});
    board.set_locked({});
    EXPECT_THROW((void)solve(board), std::invalid_argument);
}

TEST(Board, EqualsOnlyABoardThatPlaysAlike) {
    Grid first(1, 2);
    first.set(0, 0);
    std::vector<Board> boards(8, Board(1, 2, {.colours = 3}));
    boards[1].set_colour(0, 0, 1);
    boards[2].set_colour(0, 0, 2);
    boards[3].set(0, 0, Tile::hole);
    boards[4].set_locked(first);
    boards[5].set_goal(first);
    boards[6].set_weights({1, 2});
    boards[7].set_weights({2, 2});
    boards.emplace_back(boards[7]).set_weights({2, 2}, {.decimals = 1});
    boards.emplace_back(boards[0]).set_goal_colours({2, any_colour});
    boards.emplace_back(1, 2);
    for (const Board& board : boards) EXPECT_EQ(std::count(boards.begin(), boards.end(), Board(board)), 1);
    boards[0].set_goal_colours({2, 0});
    EXPECT_EQ(boards[0], boards[5]);
}

TEST(Board, IsSafeToUseAfterAMove) {
    std::vector<Board> boards{Board(2, 2, {.pattern = Pattern::of_buttons({{1}}), .colours = 3})};
    boards[0].set(0, 0, Tile::hole);
    const Board taken = std::move(boards[0]);
    EXPECT_NE(boards[0], taken);
    EXPECT_THROW(boards[0].tap(0, 0), std::out_of_range);
    EXPECT_THROW((void)solve(boards[0]), std::invalid_argument);
    EXPECT_THROW((void)optima(boards[0]), std::invalid_argument);
    EXPECT_FALSE(is_solution(boards[0], Grid()));
}

TEST(Board, HolesAreNeverTappedOrFlipped) {
    Board board(1, 3);
    board.set(0, 1, Tile::hole);
    board.tap(0, 1);
    EXPECT_EQ(board.black().row_text(0), "...");
    board.tap(0, 0);
    EXPECT_EQ(board.black().row_text(0), "X..");
    Grid taps = board.black();
    EXPECT_TRUE(is_solution(board, taps));
    taps.set(0, 1);
    EXPECT_FALSE(is_solution(board, taps));
}

TEST(Replay, RejectsEveryAnswerThatIsOffByOneTile) {
    Random random(1);
    for (const Rules& rules : {Rules{}, Rules{.wrap = true}}) {
        for (const int columns : {5, 65}) {
            const Board board = scrambled(Board(5, columns, rules), random);
            Board damaged(5, columns, rules);
            while (solve(damaged).status != Status::unsolvable) damaged = Board(random_grid(5, columns, random), rules);
            const Grid solution = solve(board).solution;
            const Grid witness = solve(damaged).witness;
            EXPECT_FALSE(is_witness(board, witness));
            for (int tile = 0; tile < 5 * columns; ++tile) {
                const auto changed = [&](Grid grid) {
                    grid.set(tile / columns, tile % columns, !grid.at(tile / columns, tile % columns));
                    return grid;
                };
                EXPECT_FALSE(is_solution(board, changed(solution)));
                EXPECT_FALSE(is_witness(damaged, changed(witness)));
            }
        }
    }
    EXPECT_FALSE(is_solution(Board(2, 3), Grid(3, 2)));
    EXPECT_FALSE(is_witness(Board(2, 3), Grid()));
}

TEST(Solve, RefusesBadOptionsEvenOnTheSmallestBoard) {
    EXPECT_THROW((void)solve(Board(), {.threads = 0}), std::invalid_argument);
}

}  // namespace
}  // namespace fewest::taps::test
