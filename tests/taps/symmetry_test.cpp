// Boards that are their own mirror image or shift, searched with their symmetries and without.
#include <gtest/gtest.h>

#include "gf2/forced.hpp"
#include "gf2/support.hpp"
#include "gf2/symmetry/folding.hpp"
#include "taps/plain.hpp"
#include "taps/search/motions.hpp"
#include "taps/search/routes.hpp"

namespace fewest::taps::test {
namespace {

// Taps that repeat with these periods. Bits 0 and 1 of `mirrors` reflect them, and bit 2 transposes them.
Board symmetric_board(const Board& shape, std::pair<int, int> periods, unsigned mirrors, Random& random) {
    Grid taps = random_grid(shape.rows(), shape.columns(), random);
    for (int tile = 0; tile < shape.rows() * shape.columns(); ++tile) {
        int row = tile / shape.columns() % periods.first;
        int column = tile % shape.columns() % periods.second;
        if ((mirrors & 1U) != 0) row = std::min(row, periods.first - 1 - row);
        if ((mirrors & 2U) != 0) column = std::min(column, periods.second - 1 - column);
        if ((mirrors & 4U) != 0 && row > column) std::swap(row, column);
        taps.set(tile / shape.columns(), tile % shape.columns(), taps.at(row, column));
    }
    return tapped(shape, taps);
}

// Forces a method on the first part of a board, and returns the number of symmetries that it has.
std::size_t expect_same_minimum(const Board& board, Ending (*method)(const gf2::Coset&, gf2::Search&)) {
    const auto equations = general_equations(board);
    equations->divide({});
    const Result first{.solution = equations->solve(board.black()).taps};
    const auto coset = equations->coset(0, first.solution, board.weights());
    const std::int64_t minimum = gf2::test::run(*coset, gf2::test::by_transform).weight;

    const auto part = two_colour_part(*equations, 0, board, first);
    coset->motions = [&] { return motions_of(board, *part); };
    const gf2::test::SmallScale small;
    gf2::test::expect_proof(gf2::test::run(*coset, method), minimum);
    gf2::Symmetries found;
    gf2::test::run(*coset, [&](const gf2::Coset& own, gf2::Search& search) {
        found = find_symmetries(own, method == gf2::test::by_pairs, search);
        return search.ending();
    });
    return found.shifts.size() + found.turns.size();
}

TEST(Symmetry, TheTransformNeedsOneBlockOfEachOrbit) {
    Random random(1);
    for (unsigned trial = 0; trial < 16; ++trial) {
        SCOPED_TRACE(trial);
        Board board = symmetric_board(Board(19, 19), {19, 19}, 1 + trial % 3, random);
        EXPECT_GE(expect_same_minimum(board, gf2::test::by_transform), 1U);
        std::vector<std::int32_t> weights(361);
        for (std::int32_t& weight : weights) weight = 1 + random.below(9);
        board.set_weights(weights);
        EXPECT_EQ(expect_same_minimum(board, gf2::test::by_transform), 0U);
        if (trial >= 6) continue;
        const Board torus = symmetric_board(Board(17, 17, {.wrap = true}), {17, 1}, trial % 2, random);
        EXPECT_GE(expect_same_minimum(torus, gf2::test::by_transform), 2U);
        const Board tiled = symmetric_board(Board(12, 12, {.wrap = true}), {6, 6}, trial % 2 * 7, random);
        EXPECT_GE(expect_same_minimum(tiled, gf2::test::by_transform), 2U);
    }
}

TEST(Symmetry, ThePairSearchListsOneKeyOfEachOrbit) {
    Random random(2);
    for (unsigned trial = 0; trial < 12; ++trial) {
        SCOPED_TRACE(trial);
        const auto [rows, columns] = trial % 2 == 0 ? std::pair{47, 23} : std::pair{35, 27};
        const Board board = symmetric_board(Board(rows, columns), {rows, columns}, 1 + trial % 3, random);
        EXPECT_EQ(expect_same_minimum(board, gf2::test::by_pairs), trial % 3 == 2 ? 3U : 1U);
    }
}

// On smaller boards the best solution is mostly symmetric itself, and so needs no image to be met.
// A transposition swaps two classes, and so does a mirror along an even side.
TEST(Symmetry, ThePairSearchMeetsTheImagesOfItsKeys) {
    Random random(3);
    const Retuned blocks(gf2::transform_task_bits, 8);
    const Retuned always(gf2::fewest_to_fold_pairs, 0);
    for (unsigned trial = 0; trial < 140; ++trial) {
        SCOPED_TRACE(trial);
        const int side = trial % 4 == 0 ? 62 : 39;
        const Retuned skew(gf2::origin_skew, trial % 9 == 0 ? 1 : 0);
        const auto equations = classic_equations(side, side);
        const Board board = symmetric_board(Board(side, side), {side, side}, 1 + trial % 7, random);
        const Result first{.solution = equations->solve(board.black()).taps};
        const auto coset = equations->coset(0, first.solution, {});
        const std::int64_t minimum = gf2::test::run(*coset, gf2::test::by_pairs).weight;
        const auto part = two_colour_part(*equations, 0, board, first);
        coset->motions = [&] { return motions_of(board, *part); };
        gf2::test::expect_proof(gf2::test::run(*coset, gf2::test::by_pairs), minimum);
    }
}

TEST(Symmetry, LeavesCountsAlone) {
    const Board board(19, 19, {.goal = Goal::black});
    const Optima plain = optima(board, {.within = 6});
    const gf2::test::SmallScale small;
    EXPECT_EQ(optima(board, {.within = 6}).counts, plain.counts);
}

}  // namespace
}  // namespace fewest::taps::test
