#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "graph/counting/census.hpp"
#include "graph/counting/sweep_count.hpp"
#include "graph/counting/tree_count.hpp"
#include "graph/samples.hpp"

namespace fewest::graph::samples {
namespace {

struct PlainCensus {
    explicit PlainCensus(const Graph& graph) : optimum(plain_best(graph)) {
        auto count = [&](const Set& set) {
            const Worth behind = optimum - graph.worth_of(vertices_of(set));
            ++counts[behind];
            if (behind == 0) best_sets.insert(vertices_of(set));
        };
        for_each_set(conflict_matrix(graph), count);
    }

    void expect_same(const Spectrum& spectrum, int within) const {
        EXPECT_EQ(spectrum.best, optimum);
        for (int level = 0; level <= within; ++level) {
            EXPECT_EQ(spectrum.at(level).str(), std::to_string(counts.contains(level) ? counts.at(level) : 0));
        }
    }

    void expect_same(Catalogue& catalogue, Meter& meter) const {
        std::set<Vertices> listed;
        for (int number = 0; number < counts.at(0); ++number) listed.insert(sorted(catalogue.set_at(number, meter)));
        EXPECT_EQ(listed, best_sets);
        std::vector<double> shares = catalogue.shares(meter);
        for (const Vertices& set : best_sets) {
            for (const int vertex : set) shares[vertex] -= 1.0 / counts.at(0);
        }
        for (const double error : shares) EXPECT_NEAR(error, 0, 1e-12);
    }

    static Vertices sorted(Vertices set) {
        std::sort(set.begin(), set.end());
        return set;
    }

    Worth optimum;
    std::map<Worth, int> counts;
    std::set<Vertices> best_sets;
};

int depth_for(int trial) { return std::array{0, 1, 2, 3, 7, 60}[trial / 3 % 6]; }

}  // namespace

TEST(TreeCount, CountsAndListsLikeBruteForce) {
    Random random(1);
    Bench bench;
    for (int trial = 0; trial < 500; ++trial) {
        const Retuned remembered(least_remembered_steps, trial % 3 == 0 ? 8 : 0);
        const Graph graph =
            trial < 8 ? maybe_weighted(random_graph(random, 62 + trial, 9, 9, 60, 9), random) : any_graph(random, 20);
        const PlainCensus plain(graph);
        TreeCount tree(graph, plain.optimum, depth_for(trial));
        plain.expect_same(tree.run(bench.meter), depth_for(trial));
        plain.expect_same(tree, bench.meter);
    }
}

TEST(SweepCount, CountsAndListsLikeBruteForce) {
    Random random(2);
    Bench bench;
    for (int trial = 0; trial < 300; ++trial) {
        const Graph graph = maybe_weighted(random_graph(random, 1 + random.below(22), 6, 1 + trial % 2, 60), random);
        const PlainCensus plain(graph);
        Strips strips = Strips::build(graph, {}, 2 + trial % 5, 1 << 24, bench.meter).value_or(Strips());
        strips.balance(0.1, bench.meter);
        ASSERT_TRUE(strips.certify(bench.meter));
        Spectrum spectrum;
        ASSERT_EQ(count_by_sweep(graph, strips, plain.optimum, depth_for(trial), 1 << 30, spectrum, bench.meter),
                  Ending::finished);
        plain.expect_same(spectrum, depth_for(trial));
        plain.expect_same(*catalogue_by_sweep(graph, strips, plain.optimum, all_vertices(graph.size()), bench.meter),
                          bench.meter);
    }
}

// Free vertices, three more, a hub, and a partner for each of the three that the hub also blocks. Taking the hub
// merges eight partial sets, which a single spare bit cannot hold. Nothing weighs, so all 35 * 2^free sets count.
TEST(SweepCount, CountsPassEveryWordExactly) {
    Bench bench;
    for (int free = 55; free < 130; ++free) {
        Graph graph;
        graph.edges = Lists::gather(free + 7, [&](auto put) {
            for (int partner = free + 4; partner < free + 7; ++partner) {
                for (const int other : {partner - 4, free + 3}) {
                    put(partner, other);
                    put(other, partner);
                }
            }
        });
        graph.points.resize(graph.size());
        graph.weights.resize(graph.size());
        Strips strips = Strips::build(graph, {}, 2, 1 << 24, bench.meter).value_or(Strips());
        ASSERT_TRUE(strips.certify(bench.meter));
        Spectrum spectrum;
        ASSERT_EQ(count_by_sweep(graph, strips, 0, 0, 1 << 30, spectrum, bench.meter), Ending::finished);
        EXPECT_EQ(spectrum.at(0), BigCount(35) << free);
    }
}

TEST(Census, CountsAndListsLikeBruteForceOrSaysThatItStopped) {
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        const Retuned branched(largest_branched_component, trial % 3 * 5);
        const Graph graph = any_graph(random, 20);
        const PlainCensus plain(graph);
        const auto search = [&](Meter& meter) {
            Census census;
            if (census.count(graph, *plain.best_sets.rbegin(), depth_for(trial), true, meter) != Ending::finished) {
                EXPECT_TRUE(meter.stopped());
                return;
            }
            plain.expect_same(census.spectrum(), depth_for(trial));
            std::size_t listed = 0;
            std::set<Vertices> unlisted = plain.best_sets;
            const auto tick_off = [&](const Vertices& set) {
                EXPECT_EQ(unlisted.erase(PlainCensus::sorted(set)), 1);
                return ++listed <= plain.best_sets.size();
            };
            census.list(tick_off, meter);
            EXPECT_TRUE(unlisted.empty() || meter.stopped());
        };
        Bench bench;
        search(bench.meter);
        if (trial % 5 == 0) stop_at_every_poll(search);
    }
}

// With n sets and 200 n draws, chi squared has mean n - 1 and variance 2 (n - 1).
TEST(Census, SamplesUniformly) {
    Random random(4);
    Bench bench;
    for (int tested = 0; tested < 20;) {
        const Retuned branched(largest_branched_component, tested % 2 * 30);
        const Graph graph = any_graph(random, 18);
        const PlainCensus plain(graph);
        const int sets = plain.counts.at(0);
        if (sets < 6 || sets > 60) continue;
        ++tested;
        Census census;
        ASSERT_EQ(census.count(graph, *plain.best_sets.begin(), 0, true, bench.meter), Ending::finished);
        std::map<Vertices, int> drawn;
        for (int draw = 0; draw < 200 * sets; ++draw) ++drawn[PlainCensus::sorted(census.sample(random, bench.meter))];
        ASSERT_EQ(drawn.size(), sets);
        double chi_squared = 0;
        for (const Vertices& set : plain.best_sets) chi_squared += (drawn[set] - 200.0) * (drawn[set] - 200.0) / 200;
        EXPECT_LT(chi_squared, sets - 1 + 5 * std::sqrt(2.0 * (sets - 1)));
    }
}

}  // namespace fewest::graph::samples
