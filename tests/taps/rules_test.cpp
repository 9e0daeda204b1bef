// Every combination of rules against brute force.
#include <gtest/gtest.h>

#include "core/watch.hpp"
#include "taps/change.hpp"
#include "taps/plain.hpp"
#include "taps/search/packing.hpp"

namespace fewest::taps::test {
namespace {

// Gives the board holes and one of four goals, scrambles it or colours it at random, and checks the answer and bounds.
void expect_rules_are_right(Board board, const std::vector<Tiles>& flips, int trial, Random& random) {
    const int rows = board.rows();
    const int columns = board.columns();
    const Grid picture = random_grid(rows, columns, random);
    const bool has_picture = trial % 4 == 3;
    const bool solvable = trial / 8 % 2 == 0;
    if (has_picture) board.set_goal(picture);
    const bool black =
        board.rules().goal == Goal::black || (board.rules().goal == Goal::either && random.below(2) == 0);
    for (int tile = 0; tile < rows * columns; ++tile) {
        const bool lit = !solvable     ? random.below(2) == 0
                         : has_picture ? picture.at(tile / columns, tile % columns)
                                       : black;
        const bool hole = trial / 4 % 2 == 1 && random.below(5) == 0;
        board.set(tile / columns, tile % columns, hole ? Tile::hole : lit ? Tile::black : Tile::white);
    }
    board = scrambled(board, random);

    const PlainSolver plain(flips, tiles_of(board, Tile::hole));
    ASSERT_EQ(QuietPatterns(board).nullity(), plain.nullity());
    if (plain.nullity() > 14) return;
    std::vector changes{tiles_of(board, Tile::black), tiles_of(board, Tile::white)};
    if (has_picture) changes = {(changes[0] ^ tiles_of(picture)) & ~tiles_of(board, Tile::hole)};
    if (!has_picture && board.rules().goal != Goal::either) changes = {changes[black ? 1 : 0]};
    const Result result = solve(board);
    plain.expect_right(result, changes);
    EXPECT_TRUE(!solvable || result.status == Status::optimal);

    const Options options;
    Watch watch(options);
    for (int goal = 0; goal < goal_count(board); ++goal) {
        const auto minimum = static_cast<std::int64_t>(plain.minimum(changes[goal]).value_or(1024));
        EXPECT_LE(counting_bound(board, change_to(board, goal).count()), minimum);
        EXPECT_LE(packing_bound(board, goal, watch), minimum);
    }
}

Goal goal_of_trial(int trial) { return std::array{Goal::white, Goal::black, Goal::either, Goal::either}[trial % 4]; }

TEST(Rules, EveryCombinationAgreesWithBruteForce) {
    Random random(1);
    for (const std::string name :
         {"plus", "diagonal", "square", "knight", "lines", ".X./X.X/.X.", "XX./X.X/..X", "X..XX.X", "X/./.", "."}) {
        const Pattern pattern(name);
        for (int trial = 0; trial < 128; ++trial) {
            const bool wrap = trial / 16 % 2 == 1;
            const int rows = 1 + random.below(9);
            const int columns = trial >= 112 ? 63 + random.below(3) : 1 + random.below(9);
            if (trial >= 112 && name == "lines") break;
            SCOPED_TRACE(name + ", trial " + std::to_string(trial));
            expect_rules_are_right(Board(rows, columns, {pattern, wrap, goal_of_trial(trial)}),
                                   flips_of(name, rows, columns, wrap), trial, random);
        }
    }
}

TEST(Rules, AnyMatrixAgreesWithBruteForce) {
    Random random(2);
    for (int trial = 0; trial < 160; ++trial) {
        const int rows = 1 + random.below(9);
        const int columns = 1 + random.below(9);
        const Grid matrix = random_grid(rows * columns, rows * columns, random, trial < 80 ? 50 : 6);
        std::vector<Tiles> flips(rows * columns);
        for (int tap = 0; tap < rows * columns; ++tap) {
            for (int tile = 0; tile < rows * columns; ++tile) flips[tap][tile] = matrix.at(tap, tile);
        }
        SCOPED_TRACE(trial);
        expect_rules_are_right(Board(rows, columns, {pattern_of(flips), false, goal_of_trial(trial)}), flips, trial,
                               random);
    }
}

TEST(Rules, BoardsInARunDoNotTakeOneAnothersEquations) {
    Random random(3);
    const std::array<std::string, 2> names{"plus", "square"};
    const std::array patterns{Pattern(names[0]), Pattern(names[1])};
    for (int trial = 0; trial < 200; ++trial) {
        const int kind = random.below(2);
        const int rows = 3 + random.below(2);
        const bool wrap = random.below(2) == 0;
        Board board(rows, 7 - rows, {patterns[kind], wrap});
        board.set(random.below(2), 0, Tile::hole);
        board = scrambled(board, random);
        PlainSolver(flips_of(names[kind], rows, 7 - rows, wrap), tiles_of(board, Tile::hole))
            .expect_right(solve(board), {tiles_of(board, Tile::black)});
    }
}

// On odd sides, a solution under `lines` stays one when an even number of whole rows and columns are flipped.
TEST(Rules, ThinBoardsUnderLinesAreProvenPast64Patterns) {
    Random random(4);
    const Grid taps = random_grid(5, 81, random);
    std::int64_t minimum = 5 * 81;
    for (unsigned rows = 0; rows < 32; ++rows) {
        std::array<std::int64_t, 2> by_parity{0, 1000};
        for (int column = 0; column < 81; ++column) {
            int ones = 0;
            for (int row = 0; row < 5; ++row) ones += taps.at(row, column) != (((rows >> row) & 1U) != 0) ? 1 : 0;
            by_parity = {std::min(by_parity[0] + ones, by_parity[1] + 5 - ones),
                         std::min(by_parity[1] + ones, by_parity[0] + 5 - ones)};
        }
        minimum = std::min(minimum, by_parity[std::popcount(rows) % 2]);
    }
    const Result result = solve(tapped(Board(5, 81, {.pattern = Pattern("lines")}), taps));
    EXPECT_EQ(result.status, Status::optimal);
    EXPECT_EQ(result.count, minimum);
}

TEST(Rules, LargeBoardsWithHolesOrWrappingAreProven) {
    Random random(5);
    Board holed(128, 128);
    for (int hole = 0; hole < 7000; ++hole) holed.set(random.below(128), random.below(128), Tile::hole);
    EXPECT_GT(QuietPatterns(holed).nullity(), 100);
    for (const Board& board : {holed, Board(128, 128, {.wrap = true})}) {
        EXPECT_EQ(solve(scrambled(board, random)).status, Status::optimal);
    }
}

TEST(Packing, CountsTapsThatAreFarApartExactlyAndBeatsCounting) {
    const Options options;
    Watch watch(options);
    Board sparse(30, 30);
    for (int tap = 0; tap < 25; ++tap) sparse.tap(tap / 5 * 7, tap % 5 * 7);
    EXPECT_EQ(packing_bound(sparse, 0, watch), 25);
    EXPECT_LT(counting_bound(sparse, sparse.black().count()), 25);
}

}  // namespace
}  // namespace fewest::taps::test
