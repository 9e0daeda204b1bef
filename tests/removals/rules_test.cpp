#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <stdexcept>

#include "removals/boards.hpp"
#include "removals/occupied.hpp"

namespace fewest::removals::boards {
namespace {

// At most ten pieces, on a board of any shape up to `longest` a side.
Board small_board(int longest, const std::string& kinds, bool wrap) {
    const auto below = [](int end) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, end)); };
    const int rows = 1 + below(longest);
    Board board(rows, 1 + below(longest), {wrap});
    for (int left = below(11); left > 0; --left) {
        const int row = below(board.rows());
        const int column = below(board.columns());
        board.set(row, column, static_cast<Square>(*rc::gen::elementOf(kinds)));
    }
    return board;
}

Board any_small_board() {
    const int longest = *rc::gen::element(3, 5, 7, 18);
    const std::string kinds = *rc::gen::element<std::string>("KQRBN", "KQRBNPp", "KQRBNPp###", "RB#");
    return small_board(longest, kinds, *rc::gen::arbitrary<bool>());
}

}  // namespace

TEST(Removals, MatchBruteForceUnderEveryRule) {
    EXPECT_TRUE(rc::check([] {
        for (int repeat = 0; repeat < 8; ++repeat) {
            const Board board = any_small_board();
            const Result result = solve(board);
            RC_ASSERT(result.status == Status::optimal);
            RC_ASSERT(result.count == plain_minimum(board));
            RC_ASSERT(result.lower_bound == result.count);
            RC_ASSERT(result.solution.count() == result.count);
            RC_ASSERT(is_peaceful_without(board, result.solution));
        }
    }));
}

TEST(Removals, ReplayAndAttacksFollowTheRealRules) {
    EXPECT_TRUE(rc::check([] {
        const Board board = any_small_board();
        const std::vector<Place> pieces = pieces_of(board);
        for (const Place& piece : pieces) {
            RC_ASSERT(attacked_by(board, piece.first, piece.second) == plain_attacks(board, piece));
        }
        for (unsigned subset = 0; subset < 1U << pieces.size(); ++subset) {
            const Grid removed = marked(board, pieces, subset);
            RC_ASSERT(is_solution(board, removed) == is_peaceful_without(board, removed));
        }
    }));
}

TEST(Occupants, AreThoseOfAPlainLoopAtEverySize) {
    for (int size = 0; size < 256; ++size) {
        const Board board = drawn(1 + size / 16, 1 + size % 16, size % 3 == 0 ? "KQRBNPp" : "KRNp....", size);
        const Occupants occupants(board);
        std::vector<Place> found;
        for (const Occupant piece : occupants.all()) {
            ASSERT_EQ(piece.kind, board.at(piece.row, piece.column));
            found.emplace_back(piece.row, piece.column);
        }
        ASSERT_EQ(found, pieces_of(board));
    }
}

TEST(Removals, ReplayRefusesMarksThatAreNoPieces) {
    const Board board = parse("K.#");
    for (const int column : {1, 2}) {
        Grid removed(1, 3);
        removed.set(0, column);
        EXPECT_FALSE(is_solution(board, removed));
    }
    EXPECT_FALSE(is_solution(board, Grid(3, 1)));
    EXPECT_EQ(attacked_by(board, 0, 1).count(), 0);
}

TEST(Removals, DoNotChangeWhenTransposedOrMirrored) {
    for (int seed = 0; seed < 40; ++seed) {
        const Board board =
            drawn(3 + seed % 7, 10 + seed % 11, seed % 2 == 0 ? "KQRBN......" : "KKNNRB#.", seed, seed % 5 == 0);
        const std::int64_t count = solve(board).count;
        EXPECT_EQ(solve(moved(board, true)).count, count) << text_of(board);
        EXPECT_EQ(solve(moved(board, false)).count, count) << text_of(board);
    }
}

TEST(Removals, FullBoardsKeepTheClassicalNumbers) {
    const auto kept = [](int side, const char* piece, bool wrap = false) {
        const Result result = solve(drawn(side, side, piece, 0, wrap));
        return result.status == Status::optimal ? side * side - result.count : -1;
    };
    for (const int side : {8, 9, 63, 64, 65}) {
        EXPECT_EQ(kept(side, "Q"), side);
        EXPECT_EQ(kept(side, "R"), side);
        EXPECT_EQ(kept(side, "B"), 2 * side - 2);
        EXPECT_EQ(kept(side, "K"), ((side + 1) / 2) * ((side + 1) / 2));
        EXPECT_EQ(kept(side, "N"), (side * side + 1) / 2);
    }
    EXPECT_EQ(kept(9, "Q", true), 7);
    EXPECT_EQ(kept(11, "K", true), 27);
}

TEST(RemovalsBoard, RefusesWhatIsOffItOrUnknown) {
    EXPECT_THROW(Board(0, 1), std::invalid_argument);
    EXPECT_THROW(Board(1, 4097), std::invalid_argument);
    Board board(2, 3);
    EXPECT_THROW(board.set(2, 0, Square::king), std::out_of_range);
    EXPECT_THROW(board.set(0, -1, Square::king), std::out_of_range);
    EXPECT_THROW(board.set(0, 0, static_cast<Square>('Z')), std::invalid_argument);
    EXPECT_THROW(std::ignore = solve(board, {.threads = 0}), std::invalid_argument);
}

TEST(RemovalsGenerator, GivesTheSameBoardsForEver) {
    const std::vector<Board> made = generate(Board(3, 4), {.pieces = 5, .count = 2, .seed = 7});
    ASSERT_EQ(made.size(), 2);
    EXPECT_EQ(text_of(made[0]), "..../KRQQ/..R.");
    EXPECT_EQ(text_of(made[1]), ".R../..Q./B.NN");
}

TEST(RemovalsGenerator, FillsOnlyEmptySquares) {
    const Board shape = parse("#.#/K..");
    EXPECT_EQ(text_of(generate(shape, {.pieces = 3, .kinds = "R"}).at(0)), "#R#/KRR");
    EXPECT_THROW(std::ignore = generate(shape, {.pieces = 4}), std::invalid_argument);
    EXPECT_THROW(std::ignore = generate(shape, {.kinds = "KZ"}), std::invalid_argument);
}

}  // namespace fewest::removals::boards
