#include <gtest/gtest.h>

#include "core/vector_levels.hpp"
#include "graph/bitsets/bit_search.hpp"
#include "graph/heuristics/edge_weighting.hpp"
#include "graph/heuristics/greedy.hpp"
#include "graph/samples.hpp"
#include "tasks/support.hpp"

namespace fewest::graph::samples {
namespace {

Graph tangled_graph(Random& random, int trial) {
    return random_graph(random, 20 + random.below(25), 7, 7, 8 + trial % 6 * 7, trial % 4 == 0 ? 6 : 0);
}

}  // namespace

// The vertices are spread over all the words, and the room is just too small, so any false cut shows.
TEST(BitCover, LeavesNoLargerSetOutsideItsBranches) {
    Random random(1);
    int stretched = 0;
    on_each_vector_level([&] {
        for (int trial = 0; trial < 250; ++trial) {
            const Graph graph = expanded(tangled_graph(random, trial));
            const std::size_t words = std::size_t{4} << (trial % 3);
            const int stride = static_cast<int>(words) * word_bits / graph.size();
            BitGraph bits{words, std::vector<Word>(words * words * word_bits)};
            std::vector<Word> open(words);
            const auto mark = [&](Word* set, int vertex) {
                set[vertex * stride / word_bits] |= bit(vertex * stride % word_bits);
            };
            for (int vertex = 0; vertex < graph.size(); ++vertex) {
                mark(open.data(), vertex);
                for (const int other : graph.edges[vertex]) mark(&bits.neighbours[vertex * stride * words], other);
            }
            Bench bench;
            std::vector<int> scratch(graph.size(), -1);
            const auto optimum = static_cast<int>(heaviest_among(graph, all_vertices(graph.size()), 0, scratch).size());
            std::vector<int> branches;
            for (int room = std::max(optimum - 3, 0); room <= optimum; ++room) {
                find_branches(bits, open.data(), room, branches);
                Vertices rest = all_vertices(graph.size());
                for (const int branch : branches) std::erase(rest, branch / stride);
                EXPECT_LE(std::ssize(heaviest_among(graph, rest, 0, scratch)), room);
            }
            stretched += static_cast<int>(branches.empty() && clique_cover_bound(graph, bench.meter) > optimum + 2);
        }
    });
    EXPECT_GT(stretched, 20);
}

TEST(BitSearch, AgreesWithThePlainMethodInInstalments) {
    Random random(2);
    const Retuned short_steps(poll_interval, 0);
    for (int trial = 0; trial < 100; ++trial) {
        const Graph graph = trial % 10 == 0 ? random_graph(random, 100, 5, 2, 50) : tangled_graph(random, trial);
        Bench bench;
        Incumbent best(graph);
        BitSearch search(graph, bench.meter);
        EXPECT_GT(search.estimate(best, 0, bench.meter), 0);
        while (!best.proven()) search.run(best, 1000, bench.meter);
        expect_proven(graph, best, plain_best(graph));
    }
}

TEST(EdgeWeighting, FindsTheBestSetAndOnlyTrueOnes) {
    Random random(4);
    for (int trial = 0; trial < 60; ++trial) {
        const Retuned forgetful(weight_between_halvings, trial % 2 == 0 ? 100 : 1);
        const Graph graph =
            expanded(trial < 6 ? random_graph(random, 1 + trial, 3, 1, 50) : tangled_graph(random, trial));
        Bench bench;
        Incumbent best(graph);
        EdgeWeighting search(graph, trial);
        for (int turn = 0; turn < 10; ++turn) search.run(best, 10'000, bench.meter);
        EXPECT_TRUE(is_independent(graph, best.set()));
        EXPECT_EQ(best.worth(), plain_best(graph));
    }
}

TEST(BitSearch, ThreadsGoOnFromAStopAtAnyPoll) {
    Random random(3);
    const Retuned always(poll_interval, 0);
    const Retuned always_threaded(least_threaded_work, 0);
    for (int trial = 0; trial < 6; ++trial) {
        const Graph graph = tangled_graph(random, trial);
        const Worth optimum = plain_best(graph);
        const tasks::test::ScratchFile file;
        // A slice is too short to finish afresh, so only the saved nodes lead to the end.
        bool is_proven = false;
        for (int slice = 0; slice < 300 && !is_proven; ++slice) {
            int polls = 0;
            const Options options{
                .threads = 1 + trial % 3, .stop = [&] { return ++polls > 12; }, .checkpoint = file.path()};
            tasks::Session session(options, [] { return std::string("a graph"); });
            Watch watch(session.options());
            Meter meter(watch, &session);
            Incumbent best(graph);
            Record record(graph, best, meter);
            BitSearch(graph, meter, &record).run(best, std::int64_t{1} << 40, meter);
            record.close();
            session.save();
            ASSERT_GE(best.bound(), optimum);
            is_proven = best.proven();
        }
        EXPECT_TRUE(is_proven);
    }
}

}  // namespace fewest::graph::samples
