// Each method forced on boards where another would be chosen.
#include <gtest/gtest.h>

#include "gf2/forced.hpp"
#include "gf2/support.hpp"
#include "taps/equations/equations.hpp"
#include "taps/plain.hpp"

namespace fewest::taps::test {
namespace {

namespace forced = gf2::test;

struct Solutions {
    explicit Solutions(const Board& board)
        : equations(classic_equations(board.rows(), board.columns())),
          taps(equations->solve(board.black()).taps),
          coset(equations->coset(0, taps, board.weights())) {}

    std::shared_ptr<const Equations> equations;
    Grid taps;
    std::unique_ptr<gf2::Coset> coset;
};

TEST(Methods, AgreeWithEnumerationOnEveryTarget) {
    Random random(1);
    for (const auto& [rows, columns] :
         {std::pair{4, 4}, {9, 9}, {16, 16}, {17, 13}, {11, 63}, {20, 64}, {11, 65}, {23, 23}}) {
        for (const int percent : {50, 50, 30, 5}) {
            SCOPED_TRACE(std::to_string(rows) + 'x' + std::to_string(columns) + " at " + std::to_string(percent));
            const Solutions solutions(scrambled(Board(rows, columns), random, percent));
            const gf2::Coset& coset = *solutions.coset;
            const std::int64_t minimum = forced::enumerated_minimum(coset);
            on_each_vector_level([&] {
                for (const auto method : {forced::by_transform, forced::by_pairs, forced::by_elimination}) {
                    forced::expect_proof(forced::run(coset, method), minimum);
                }
                if (percent < 50) forced::expect_proof(forced::run(coset, forced::by_information_sets), minimum);
            });
        }
    }
}

// Taps that are scarce in some classes, or symmetric, make the classes' weights far from alike.
Grid lopsided_taps(int rows, int columns, int kind, Random& random) {
    Grid taps = random_grid(rows, columns, random);
    for (int tile = 0; tile < rows * columns; ++tile) {
        const int row = tile / columns;
        const int column = tile % columns;
        if (kind < 16 && ((kind >> class_of(row, column)) & 1) != 0 && random.below(4) != 0)
            taps.set(row, column, false);
        if (kind == 16) taps.set(row, column, taps.at(row, std::min(column, columns - 1 - column)));
        if (kind == 17) taps.set(row, column, (row + column) % 2 == 0);
    }
    return taps;
}

TEST(Methods, ThePairSearchAgreesWithTheTransformOnLopsidedBoards) {
    Random random(2);
    for (const auto& [rows, columns] : {std::pair{30, 30}, {47, 23}, {23, 95}, {32, 65}, {62, 62}, {154, 154}}) {
        for (int kind = rows > 100 ? 15 : 0; kind < 18; ++kind) {
            SCOPED_TRACE(std::to_string(rows) + 'x' + std::to_string(columns) + " of kind " + std::to_string(kind));
            const Solutions solutions(tapped(Board(rows, columns), lopsided_taps(rows, columns, kind, random)));
            forced::expect_proof(forced::run(*solutions.coset, forced::by_pairs),
                                 forced::run(*solutions.coset, forced::by_transform).weight);
        }
    }
}

TEST(Methods, ThePairSearchAgreesWithTheTransformWhereSievesAreUsed) {
    Random random(3);
    for (const auto& [rows, columns] : {std::pair{35, 27}, {64, 64}}) {
        const Solutions solutions(scrambled(Board(rows, columns), random));
        const std::int64_t minimum = forced::run(*solutions.coset, forced::by_transform).weight;
        on_each_vector_level([&] { forced::expect_proof(forced::run(*solutions.coset, forced::by_pairs), minimum); });
        EXPECT_GT(forced::expect_bounds_at_every_stop(*solutions.coset, forced::by_pairs, minimum), 10);
    }
}

TEST(Methods, TheTransformLeaves16BitLanesOnALargeBoard) {
    Random random(4);
    const Solutions solutions(scrambled(Board(304, 304), random, 10));
    ASSERT_GT(solutions.coset->dimension(), 0);
    on_each_vector_level([&] {
        forced::expect_proof(forced::run(*solutions.coset, forced::by_transform),
                             forced::enumerated_minimum(*solutions.coset));
    });
}

// A minimum of this size takes too long, so this checks the coordinates that the search then trusts.
TEST(Methods, KeysPastNullity64GiveEachWordAndItsWeight) {
    Random random(6);
    const Solutions solutions(scrambled(Board(126, 128), random));
    const gf2::Coset& coset = *solutions.coset;
    gf2::Pairing pairing;
    forced::run(coset, [&](const gf2::Coset&, gf2::Search& search) {
        EXPECT_EQ(pair_up(coset, gf2::most_key_bits, search, pairing), Ending::finished);
        return search.ending();
    });
    ASSERT_EQ(pairing.dimension, 70);
    const std::vector<gf2::Weigher> weighers(pairing.tallies.begin(), pairing.tallies.end());
    for (int trial = 0; trial < 20; ++trial) {
        const gf2::Bits choice = forced::random_bits(70, random);
        std::int64_t weight = 0;
        for (int index = 0; index < gf2::class_count; ++index) weight += weighers[index](pairing.key_of(choice, index));
        EXPECT_EQ(weight, coset.weigh(choice));
        for (const gf2::ClassPair& pair : pairing.pairs) {
            gf2::Bits rest = choice;
            for (const std::size_t own : {0, 1}) {
                const gf2::Key key = pairing.key_of(choice, pair.classes[own]);
                pair.to_choice[own].add_rows({&key, 1}, rest);
            }
            EXPECT_NE(std::find(pair.unseen.begin(), pair.unseen.end(), rest), pair.unseen.end());
        }
    }
}

TEST(Methods, AgreeUnderWeightsOnWideAndTallBoards) {
    Random random(7);
    for (const auto& [rows, columns] : {std::pair{19, 19}, {11, 65}, {65, 11}}) {
        for (const int heaviest : {2, 1'000'000}) {
            Board board = scrambled(Board(rows, columns), random);
            std::vector<std::int32_t> weights(rows * columns);
            for (std::int32_t& weight : weights) weight = 1 + random.below(heaviest);
            board.set_weights(weights);
            const Solutions solutions(board);
            const std::int64_t minimum = forced::enumerated_minimum(*solutions.coset);
            for (const auto method : {forced::by_transform, forced::by_pairs, forced::by_elimination}) {
                forced::expect_proof(forced::run(*solutions.coset, method), minimum);
            }
            EXPECT_EQ(solve(board).cost, minimum);
        }
    }
}

// Without the quick methods, the packing bound of the far goal could pass for that of the near one.
TEST(Methods, EachGoalIsBoundedByItsOwnTiles) {
    Random random(8);
    const Retuned no_transform(gf2::most_to_transform_quickly, 0);
    const Retuned no_pairs(gf2::fewest_to_pair, 100);
    for (int trial = 0; trial < 20; ++trial) {
        const Grid taps = scattered(19, 19, 4 + trial, random);
        Board near_black(random_grid(19, 19, random, 100), {.goal = Goal::either});
        EXPECT_EQ(solve(tapped(near_black, taps)).count, taps.count());
        EXPECT_EQ(solve(tapped(Board(19, 19, {.goal = Goal::either}), taps)).count, taps.count());
    }
}

TEST(Methods, FewTapsAreProvenAtAnyNullity) {
    Random random(5);
    for (const auto& [side, taps] : {std::pair{79, 150}, {159, 100}, {256, 100}, {256, 300}}) {
        for (const Goal goal : {Goal::white, Goal::either}) {
            const Result result = solve(tapped(Board(side, side, {.goal = goal}), scattered(side, side, taps, random)));
            EXPECT_EQ(result.status, Status::optimal);
            EXPECT_EQ(result.count, taps);
        }
    }
}

}  // namespace
}  // namespace fewest::taps::test
