// What can be seen without a checker. scripts/proof-test has VeriPB check the proofs, and other solvers the models.
#include <gtest/gtest.h>

#include <chrono>
#include <string>

#include <fewest/fewest.hpp>

#include "removals/boards.hpp"

namespace fewest {
namespace {

template <class Board>
std::string model_text(const Board& board, ModelFormat format) {
    std::string text;
    write_model(board, format, [&](std::string_view part) { text += part; });
    return text.substr(text.find('\n') + 1);
}

template <class Board>
std::string certified_model(const Board& board) {
    const std::string text = certify(board, solve(board)).model;
    return text.substr(text.find('\n') + 1);
}

bool concludes(const Certificate& certificate, std::int64_t minimum) {
    return certificate.proof.find("conclusion BOUNDS " + std::to_string(minimum) + " :") != std::string::npos;
}

taps::Board all_black(int side) {
    taps::Board board(side, side);
    for (int tile = 0; tile < side * side; ++tile) board.set(tile / side, tile % side, taps::Tile::black);
    return board;
}

TEST(Model, RemovalsHavePairsAndLines) {
    const removals::Board board = removals::parse("RKK/..#");
    EXPECT_EQ(certified_model(board),
              "min: 1 ~r1c1 1 ~r1c2 1 ~r1c3 ;\n1 ~r1c1 1 ~r1c2 >= 1 ;\n1 ~r1c2 1 ~r1c3 >= 1 ;\n"
              "-2 r1c1 -1 r1c2 -1 r1c3 >= -2 ;\n");
    EXPECT_EQ(model_text(board, ModelFormat::dimacs), "p edge 3 3\ne 1 2\ne 1 3\ne 2 3\n");
}

TEST(Model, TapsHaveAnEquationATile) {
    EXPECT_EQ(certified_model(taps::parse("X.")),
              "min: 1 t1_1 1 t1_2 ;\n1 t1_1 1 t1_2 -2 k1_1_1 = 1 ;\n1 t1_1 1 t1_2 -2 k1_2_1 = 0 ;\n");
}

TEST(Model, ExportsHaveStandardNamesLocksAndTheGivenUnit) {
    removals::Board board = removals::parse("RKK");
    board.set_weights({5, 0, 120}, {.decimals = 2});
    EXPECT_EQ(model_text(board, ModelFormat::dimacs),
              "p edge 3 3\nn 1 0.05\nn 2 0.00\nn 3 1.20\ne 1 2\ne 1 3\ne 2 3\n");
    Grid locked(1, 3);
    locked.set(0, 1);
    board.set_locked(locked);
    EXPECT_TRUE(model_text(board, ModelFormat::opb)
                    .ends_with("column 3\nmin: +5 x1 +0 x2 +120 x3 ;\n+1 x1 +1 x2 >= 1 ;\n+1 x2 +1 x3 >= 1 ;\n"
                               "+2 x1 +1 x2 +1 x3 >= 2 ;\n-1 x2 >= 0 ;\n"));
    EXPECT_TRUE(certified_model(board).ends_with(">= -2 ;\n1 r1c2 >= 1 ;\n"));
    EXPECT_TRUE(concludes(certify(board, solve(board)), 125));
    EXPECT_THROW(model_text(board, ModelFormat::dimacs), std::invalid_argument);
    EXPECT_TRUE(model_text(taps::parse("X."), ModelFormat::opb)
                    .ends_with("min: +1 x1 +1 x2 ;\n+1 x1 +1 x2 -2 x3 = 1 ;\n+1 x1 +1 x2 -2 x4 = 0 ;\n"));
}

TEST(Model, ARefusalComesBeforeAnyText) {
    const auto no_text = [](std::string_view) { ADD_FAILURE(); };
    EXPECT_THROW(write_model(taps::Board(2, 2), ModelFormat::dimacs, no_text), std::invalid_argument);
    EXPECT_THROW(write_model(taps::Board(2, 2, {.colours = 3}), ModelFormat::opb, no_text), std::invalid_argument);
}

TEST(Certificate, SeededBoardsGetOne) {
    for (const char* symbols : {"KKK.", "NN.", "KQRBN.", "KQRBNPp#.", "QRB..", "KN"}) {
        for (int seed = 0; seed < 8; ++seed) {
            const removals::Board board = removals::boards::drawn(2 + seed, 9, symbols, seed, seed % 3 == 0);
            const Result result = removals::solve(board);
            EXPECT_TRUE(concludes(removals::certify(board, result), result.count)) << symbols << seed;
        }
    }
    for (int side = 1; side <= 12; ++side) {
        const Result result = taps::solve(all_black(side));
        EXPECT_TRUE(concludes(taps::certify(all_black(side), result), result.count)) << side;
    }
}

TEST(Certificate, RemovalsThatAreNotFewestGetNone) {
    for (const char* symbols : {"KKK.", "NN.", "KQRBN."}) {
        const removals::Board board = removals::boards::drawn(8, 8, symbols, 1);
        Result result = removals::solve(board);
        for (const auto& [row, column] : removals::boards::pieces_of(board)) {
            if (result.solution.count() == result.count) result.solution.set(row, column);
        }
        ++result.count;
        EXPECT_THROW(static_cast<void>(removals::certify(board, result)), std::logic_error) << symbols;
    }
}

TEST(Certificate, AnotherBoardsResultIsRefused) {
    EXPECT_THROW(static_cast<void>(taps::certify(taps::parse("XX."), taps::solve(taps::parse(".XX")))),
                 std::invalid_argument);
    EXPECT_THROW(static_cast<void>(removals::certify(removals::parse("KK"), removals::solve(removals::parse("K.")))),
                 std::invalid_argument);
}

TEST(Certificate, EachLimitLeavesAReasonAndNoText) {
    const taps::Board board = all_black(19);
    Result result = taps::solve(board);
    const auto expect_none = [&](const Options& options, StopReason reason) {
        const Certificate certificate = taps::certify(board, result, options);
        EXPECT_EQ(certificate.stop_reason, reason);
        EXPECT_NE(certificate.obstacle, "");
        EXPECT_EQ(certificate.model + certificate.proof, "");
    };
    expect_none({.time_limit = std::chrono::nanoseconds(1)}, StopReason::time_limit);
    expect_none({.memory_limit = 100'000}, StopReason::memory_limit);
    for (const int last_poll : {1, 5, 20}) {
        int polls = 0;
        expect_none({.stop = [&] { return ++polls == last_poll; }}, StopReason::requested);
    }
    result.status = Status::stopped;
    expect_none({}, StopReason::out_of_reach);
}

}  // namespace
}  // namespace fewest
