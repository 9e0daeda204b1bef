#include <gtest/gtest.h>

#include "graph/samples.hpp"
#include "graph/strips/strips.hpp"
#include "graph/strips/sweep.hpp"

namespace fewest::graph::samples {
namespace {

Strips balanced_strips(const Graph& graph, int width, Meter& meter) {
    Strips strips = Strips::build(graph, {}, width, 1 << 24, meter).value_or(Strips());
    strips.balance(0.1, meter);
    strips.certify(meter);
    return strips;
}

Strips joined_and_balanced(const Graph& graph, const Strips& strips, Worth target, Meter& meter) {
    Strips wider = strips.joined_in_pairs(graph, target, 1 << 24, meter).value_or(Strips());
    wider.balance(0, meter);
    wider.certify(meter);
    return wider;
}

Strips saved_and_read(const Graph& graph, const Strips& strips) {
    tasks::Packer packer;
    strips.write(packer);
    const std::string bytes = packer.take();
    tasks::Unpacker unpacker(bytes);
    return Strips::read(graph, unpacker);
}

bool allow(const Strips& strips, const Set& set) {
    return std::all_of(strips.all().begin(), strips.all().end(), [&](const Strips::Strip& strip) {
        std::uint32_t node = Diagram::root;
        for (std::size_t layer = 0; layer < strip.vertices.size(); ++layer) {
            const Diagram::Node arcs = strip.diagram.layers[layer][node];
            node = set[strip.vertices[layer]] ? arcs.take : arcs.leave;
        }
        return node != Diagram::dead;
    });
}

}  // namespace

TEST(Joining, KeepsEverySetThatReachesTheTarget) {
    Random random(1);
    Bench bench;
    int kept = 0;
    int left_out = 0;
    for (int trial = 0; trial < 120; ++trial) {
        const Graph graph = maybe_weighted(random_graph(random, 20, 10, 1 + trial % 2, 60), random);
        const Worth target = plain_best(graph) - trial % 3;
        Strips strips = balanced_strips(graph, 2 + trial % 3, bench.meter);
        while (strips.all().size() > 1) strips = joined_and_balanced(graph, strips, target, bench.meter);
        ASSERT_EQ(strips.all().size(), 1);
        auto check = [&](const Set& set) {
            const bool is_allowed = allow(strips, set);
            EXPECT_TRUE(is_allowed || graph.worth_of(vertices_of(set)) < target);
            ++(is_allowed ? kept : left_out);
        };
        for_each_set(conflict_matrix(graph), check);
    }
    EXPECT_GT(kept, 120);
    EXPECT_GT(left_out, kept);
}

TEST(Joining, BoundsAndSweepsStayTrueForAnyTarget) {
    Random random(2);
    Bench bench;
    for (int trial = 0; trial < 400; ++trial) {
        const Graph graph = maybe_weighted(random_graph(random, 48, 12, 1 + trial % 2, 70 / (1 + trial % 2)), random);
        const Worth optimum = plain_best(graph);
        const Worth target = optimum + 2 - random.below(4);
        Strips strips = balanced_strips(graph, 2 + trial % 4, bench.meter);
        while (strips.all().size() > 1) {
            strips = joined_and_balanced(graph, strips, target, bench.meter);
            if (trial % 3 == 0) strips = saved_and_read(graph, strips);
            ASSERT_GE(strips.certify(bench.meter).value_or(0), optimum * strips.unit());
            const SweepResult result = sweep(graph, strips, 1, 1 << 20, bench.meter);
            ASSERT_TRUE(is_independent(graph, result.set));
            ASSERT_EQ(result.bound, std::max(optimum, target - 1));
            ASSERT_TRUE(target > optimum || graph.worth_of(result.set) == optimum);
        }
    }
}

TEST(Joining, GivesNothingWhenStoppedOrOutOfRoom) {
    Random random(3);
    Bench bench;
    const Graph graph = random_graph(random, 48, 12, 1, 70);
    const Worth optimum = plain_best(graph);
    const Strips strips = balanced_strips(graph, 3, bench.meter);
    EXPECT_FALSE(strips.joined_in_pairs(graph, optimum, 100, bench.meter));
    const auto join = [&](Meter& meter) {
        const bool has_strips = strips.joined_in_pairs(graph, optimum, 1 << 24, meter).has_value();
        EXPECT_NE(has_strips, meter.stopped());
    };
    EXPECT_GT(stop_at_every_poll(join), 10);
}

TEST(Joining, ThreadsBuildTheSameStrips) {
    Random random(4);
    const Retuned always(least_threaded_work, 0);
    Bench alone;
    Bench shared({.threads = 3});
    const Graph graph = random_graph(random, 400, 40, 1, 80);
    const Strips strips = balanced_strips(graph, 5, alone.meter);
    Strips first = strips.joined_in_pairs(graph, 1, 1 << 24, alone.meter).value_or(Strips());
    Strips second = strips.joined_in_pairs(graph, 1, 1 << 24, shared.meter).value_or(Strips());
    EXPECT_GT(first.nodes(), 0);
    EXPECT_EQ(first.nodes(), second.nodes());
    EXPECT_EQ(first.certify(alone.meter), second.certify(alone.meter));
}

}  // namespace fewest::graph::samples
