#include <gtest/gtest.h>

#include "graph/pricing/node_solver.hpp"
#include "graph/pricing/priced_search.hpp"
#include "graph/samples.hpp"
#include "graph/strips/strip_search.hpp"
#include "removals/boards.hpp"
#include "removals/conflicts.hpp"

namespace fewest::removals::boards {
namespace {

using graph::samples::Bench;

void finish_by_strips(const graph::Graph& conflicts, graph::Incumbent& best, int first_width) {
    Bench bench;
    const graph::Graph expanded = graph::expanded(conflicts);
    graph::StripSearch search(expanded, bench.meter, first_width);
    for (int round = 0; round < 12 && !best.proven(); ++round) search.widen(best, 1 << 30, bench.meter);
}

void finish_by_pricing(const graph::Graph& conflicts, graph::Incumbent& best) {
    Bench bench;
    graph::PricedSearch(conflicts).run(best, std::int64_t{1} << 40, bench.meter);
}

void finish_by_branching(const graph::Graph& conflicts, graph::Incumbent& best) {
    Bench bench;
    const graph::Program program = graph::program_of(conflicts, bench.meter);
    const Retuned word_size(graph::word_search_size, 0);
    while (!best.proven()) graph::Branching(program, best.bound()).run(best, 1 << 30, bench.meter);
}

}  // namespace

TEST(Methods, EachIsExactOnEveryMixOfPieces) {
    const std::string all = "KQRBNPp#";
    for (unsigned mix = 1; mix < 256; ++mix) {
        std::string symbols;
        for (std::size_t kind = 0; kind < all.size(); ++kind) {
            if (((mix >> kind) & 1U) != 0) symbols += std::string(3, all[kind]) + '.';
        }
        const Board board = drawn(5, 7, symbols, mix, mix % 3 == 0);
        const graph::Graph conflicts = conflicts_of(board);
        if (conflicts.size() == 0) continue;
        const graph::Worth optimum = graph::samples::plain_best(conflicts);
        ASSERT_EQ(solve(board).count, conflicts.size() - optimum) << text_of(board);
        for (int method = 0; method < 3; ++method) {
            graph::Incumbent best(conflicts);
            if (method == 0) finish_by_strips(conflicts, best, 2);
            if (method == 1) finish_by_pricing(conflicts, best);
            if (method == 2) finish_by_branching(conflicts, best);
            ASSERT_TRUE(graph::samples::is_independent(conflicts, best.set())) << text_of(board);
            ASSERT_EQ(best.worth(), optimum) << text_of(board);
            ASSERT_EQ(best.bound(), optimum) << text_of(board);
        }
    }
}

// Past the reach of brute force, methods that share no bound check each other and the whole pipeline.
TEST(Methods, AgreeOnLargerBoards) {
    int seed = 0;
    for (const char* symbols : {"KKKK.", "KN", "KN..", "KNPp#", "NNN.", "KKNNRB###", "QRB##"}) {
        for (const bool wrap : {false, false, true}) {
            const Board board = drawn(wrap ? 9 : 13, wrap ? 11 : 14, symbols, ++seed, wrap);
            const graph::Graph conflicts = conflicts_of(board);
            const std::int64_t kept = conflicts.size() - solve(board).count;
            graph::Incumbent priced(conflicts);
            finish_by_pricing(conflicts, priced);
            EXPECT_EQ(priced.worth(), kept) << text_of(board);
            graph::Incumbent swept(conflicts);
            finish_by_strips(conflicts, swept, 4);
            EXPECT_EQ(swept.worth(), kept) << text_of(board);
            EXPECT_EQ(swept.bound(), kept) << text_of(board);
        }
    }
}

}  // namespace fewest::removals::boards
