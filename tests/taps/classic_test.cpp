// The classic rules: the tables for contest sizes, and the polynomial route.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <fstream>
#include <sstream>

#include "gf2/support.hpp"
#include "taps/equations/equations.hpp"
#include "taps/plain.hpp"

namespace fewest::taps::test {
namespace {

void expect_size_is_right(int rows, int columns, Random& random) {
    SCOPED_TRACE(std::to_string(rows) + 'x' + std::to_string(columns));
    const PlainSolver plain(flips_of("plus", rows, columns, false), {});
    const QuietPatterns quiet(rows, columns);
    ASSERT_EQ(quiet.nullity(), plain.nullity());
    for (const Goal goal : {Goal::white, Goal::either}) {
        const Rules rules{.goal = goal};
        for (const Board& board :
             {scrambled(Board(rows, columns, rules), random), Board(random_grid(rows, columns, random), rules)}) {
            std::vector changes{tiles_of(board, Tile::black)};
            if (goal == Goal::either) changes.push_back(tiles_of(board, Tile::white));
            plain.expect_right(solve(board), changes);
        }
    }
}

TEST(Classic, EveryContestSizeAgreesWithBruteForce) {
    Random random(1);
    for (int size = 0; size < 256; ++size) expect_size_is_right(1 + size / 16, 1 + size % 16, random);
    on_each_vector_level([&] { expect_size_is_right(16, 16, random); });
}

TEST(Classic, ThePolynomialRouteAgreesWithBruteForce) {
    Random random(2);
    for (const int length : {17, 19, 23, 63, 64, 65, 127, 128, 129}) {
        for (const int breadth : {1, 2, 3, 4, 5, 7, 11, 14, 17, 19}) {
            if (length * breadth > 1024) continue;
            expect_size_is_right(length, breadth, random);
            expect_size_is_right(breadth, length, random);
        }
    }
}

Grid mirrored(const Grid& grid) {
    Grid mirror(grid.rows(), grid.columns());
    for (int tile = 0; tile < grid.rows() * grid.columns(); ++tile) {
        const int row = tile / grid.columns();
        mirror.set(row, grid.columns() - 1 - tile % grid.columns(), grid.at(row, tile % grid.columns()));
    }
    return mirror;
}

TEST(Classic, TheMinimumSurvivesTransposingAndMirroring) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed, bool solvable) {
        Random random(seed);
        const int longest = *rc::gen::element(16, 54);
        const int rows = 1 + random.below(longest);
        const int columns = 1 + random.below(longest);
        const Board board =
            solvable ? scrambled(Board(rows, columns), random) : Board(random_grid(rows, columns, random));
        const Result result = solve(board);
        for (const Grid& image : {transposed(board.black()), mirrored(board.black())}) {
            const Result other = solve(Board(image));
            RC_ASSERT(other.status == result.status);
            RC_ASSERT(other.count == result.count);
        }
    }));
}

TEST(Classic, LargeBoardsOfNullityZeroGiveBackTheirScramble) {
    Random random(3);
    for (const auto& [rows, columns] : {std::pair{63, 63}, {255, 255}, {700, 192}, {1, 65536}, {65536, 1}}) {
        ASSERT_EQ(QuietPatterns(rows, columns).nullity(), 0);
        const Grid taps = random_grid(rows, columns, random);
        EXPECT_EQ(solve(tapped(Board(rows, columns), taps)).solution, taps);
    }
}

TEST(Classic, RefutesABoardWithHundredsOfQuietPatterns) {
    Random random(4);
    const Board board(random_grid(256, 256, random), {.goal = Goal::either});
    const Result result = solve(board);
    EXPECT_EQ(result.status, Status::unsolvable);
    EXPECT_TRUE(is_witness(board, result.witness));
}

// OEIS A075464.
TEST(Classic, AllBlackSquaresMatchThePublishedMinima) {
    for (const auto& [side, minimum] :
         {std::pair{1, 1}, {4, 4}, {5, 15}, {9, 25}, {19, 141}, {39, 561}, {61, 1629}, {65, 1867}}) {
        const Result result = solve(Board(side, side, {.goal = Goal::black}));
        EXPECT_EQ(result.status, Status::optimal);
        EXPECT_EQ(result.count, minimum) << side;
    }
}

TEST(Classic, TheManualsTableOfAllBlackSquaresIsRight) {
    std::ifstream file(FEWEST_SOURCE_DIR "/docs/b075464.txt");
    int sides = 0;
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields(line);
        int side = 0;
        std::int64_t minimum = 0;
        if (!(fields >> side >> minimum)) continue;
        EXPECT_EQ(side, ++sides);
        // The benchmark proves the others.
        if (QuietPatterns(side, side).nullity() > 48) continue;
        EXPECT_EQ(solve(Board(side, side, {.goal = Goal::black})).lower_bound, minimum) << side;
    }
    EXPECT_GE(sides, 158);
}

TEST(QuietPatterns, AreIndependentAndChangeNothing) {
    Board holed(9, 9, {.pattern = Pattern("square")});
    for (int row = 0; row < 9; ++row) holed.set(row, 2, Tile::hole);
    for (const Board& board : {Board(5, 5), Board(30, 30), Board(5, 95), Board(95, 5), holed,
                               Board(7, 5, {.pattern = Pattern("lines")}), Board(6, 6, {.wrap = true})}) {
        const QuietPatterns quiet(board);
        ASSERT_GT(quiet.nullity(), 0);
        std::vector<Tiles> patterns;
        for (int index = 0; index < quiet.nullity(); ++index) {
            EXPECT_TRUE(is_solution(board, quiet.at(index)));
            patterns.push_back(tiles_of(quiet.at(index)));
        }
        EXPECT_EQ(PlainSolver(patterns, {}).nullity(), 0);
        EXPECT_THROW((void)quiet.at(quiet.nullity()), std::out_of_range);
        EXPECT_THROW((void)quiet.at(-1), std::out_of_range);
    }
    EXPECT_EQ(QuietPatterns(79, 79).nullity(), 64);
    EXPECT_EQ(QuietPatterns(1024, 1024).nullity(), 484);
}

}  // namespace
}  // namespace fewest::taps::test
