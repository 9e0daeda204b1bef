#include <gtest/gtest.h>

#include "graph/samples.hpp"
#include "removals/boards.hpp"
#include "removals/conflicts.hpp"
#include "removals/torus.hpp"

namespace fewest::removals::boards {

TEST(UniformTorus, AgreesWithThePlainMethodAndStopsHonestly) {
    for (const char* piece : {"K", "Q", "N", "B", "P", "S", "C", "T", "V"}) {
        for (int size = 0; size < 25; ++size) {
            const Board board = drawn(1 + size / 5 + size / 20, 3 + size % 5, piece, 0, true);
            const graph::Graph conflicts = conflicts_of(board);
            ASSERT_TRUE(is_uniform_torus(board, conflicts));
            const graph::Worth optimum = graph::samples::plain_best(conflicts);
            graph::samples::stop_at_every_poll([&](graph::Meter& meter) {
                graph::Incumbent best(conflicts);
                search_uniform_torus(board, conflicts, best, meter);
                EXPECT_TRUE(graph::samples::is_independent(conflicts, best.set()));
                EXPECT_GE(best.bound(), optimum) << text_of(board);
                EXPECT_TRUE(meter.stopped() || best.proven());
            });
        }
    }
}

TEST(UniformTorus, IsNotAnyOtherBoard) {
    Random random(1);
    Board weighted = drawn(4, 4, "K", 0, true);
    weigh(weighted, 1, 2, random);
    for (const Board& board : {drawn(4, 4, "K", 0), drawn(4, 4, "KN", 0, true), drawn(4, 4, "KK.", 0, true),
                               drawn(4, 4, "#", 0, true), weighted}) {
        EXPECT_FALSE(is_uniform_torus(board, conflicts_of(board))) << text_of(board);
    }
}

// Two neighbouring rows hold half as many as there are columns at most, and likewise the other way.
TEST(UniformTorus, KingsMeetTheBoundOfTheirBands) {
    for (const int rows : {5, 8, 25, 27, 29}) {
        for (const int columns : {7, 25, 26, 27, 29, 63}) {
            const Result result = solve(drawn(rows, columns, "K", 0, true));
            EXPECT_EQ(result.status, Status::optimal);
            EXPECT_EQ(rows * columns - result.count, std::min(rows * (columns / 2) / 2, columns * (rows / 2) / 2));
        }
    }
}

}  // namespace fewest::removals::boards
