#include <gtest/gtest.h>

#include <limits>

#include "graph/pricing/branching.hpp"
#include "graph/pricing/cuts.hpp"
#include "graph/pricing/node_solver.hpp"
#include "graph/pricing/priced_search.hpp"
#include "graph/pricing/relaxation.hpp"
#include "graph/samples.hpp"

namespace fewest::graph::samples {
namespace {

void sweep_often(Program& program) {
    Relaxation relaxation;
    relaxation.start(program);
    for (int sweep = 0; sweep < 100; ++sweep) relaxation.sweep();
}

int value_in(const Set& set, const Graph& graph, int name) {
    if (name < graph.size()) return static_cast<int>(set[name]);
    const auto holders = graph.holders(name - graph.size());
    return static_cast<int>(std::any_of(holders.begin(), holders.end(), [&](int holder) { return set[holder]; }));
}

// Every independent set must satisfy every row, and weigh no more than the prices allow it.
void expect_sound(const Graph& graph, const Program& program) {
    Relaxation relaxation;
    const std::int64_t bound = relaxation.certify(program);
    bool rows_hold = true;
    bool bound_holds = true;
    auto check = [&](const Set& set) {
        const auto value = [&](int variable) { return value_in(set, graph, program.names[variable]); };
        for (const Row& row : program.rows) {
            int fill = row.gate == no_gate ? 0 : -value(row.gate);
            for (const int member : program.members_of(row)) fill += value(member);
            rows_hold = rows_hold && (row.is_equation ? fill == row.limit : fill <= row.limit);
        }
        std::int64_t allowed = bound;
        for (int variable = 0; variable < program.variables(); ++variable) {
            const std::int64_t profit = relaxation.profit(variable);
            if ((profit > 0) != (value(variable) == 1)) allowed -= std::abs(profit);
        }
        bound_holds = bound_holds && static_cast<std::int64_t>(set.count()) * price_unit <= allowed;
    };
    for_each_set(conflict_matrix(graph), check);
    EXPECT_TRUE(rows_hold);
    EXPECT_TRUE(bound_holds);
}

void expect_branching_is_exact(const Graph& graph, Bench& bench, std::int64_t instalment) {
    const Program program = program_of(graph, bench.meter);
    const int largest = plain_largest(graph);
    for (const int target : {largest, largest + 1}) {
        Incumbent best(graph.size() + 1);
        Branching branching(graph, program, target, graph.size() % 2 == 0 ? 0 : 6);
        while (!branching.run(best, instalment, bench.meter)) {
        }
        EXPECT_TRUE(is_independent(graph, best.set()));
        EXPECT_EQ(target == largest ? best.size() : best.bound(), largest);
    }
}

}  // namespace

TEST(Relaxation, AnyPricesGiveATrueBound) {
    Random random(1);
    Bench bench;
    for (int trial = 0; trial < 150; ++trial) {
        const Graph graph = any_graph(random, 14);
        Program program = program_of(graph, bench.meter);
        for (Row& row : program.rows) row.price = static_cast<float>(random.below(200) - 80) / 100;
        if (!program.rows.empty() && trial % 3 == 0) program.rows[0].price = std::numeric_limits<float>::quiet_NaN();
        expect_sound(graph, program);
    }
}

TEST(Relaxation, SweepsUsuallyCloseSmallGraphs) {
    Random random(2);
    Bench bench;
    int closed = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const Graph graph = any_graph(random, 14);
        Program program = program_of(graph, bench.meter);
        sweep_often(program);
        expect_sound(graph, program);
        closed += static_cast<int>(Relaxation().certify(program) / price_unit == plain_largest(graph));
    }
    EXPECT_GT(closed, 120);
}

TEST(Cuts, HoldForEverySet) {
    Random random(3);
    Bench bench;
    int cliques = 0;
    int cycles = 0;
    for (int trial = 0; trial < 120; ++trial) {
        const Graph graph = random_graph(random, 18, 5, 2, 10 + trial % 30, 3 * (trial % 4));
        Program program = program_of(graph, bench.meter);
        CutFinder cuts(graph, program);
        for (int round = 0; round < 2; ++round) {
            sweep_often(program);
            cuts.drop_idle_rows();
            cliques += cuts.add_cliques(bench.meter);
            cycles += cuts.add_odd_cycles(bench.meter);
        }
        sweep_often(program);
        expect_sound(graph, program);
    }
    EXPECT_GT(cliques, 20);
    EXPECT_GT(cycles, 20);
}

TEST(Branching, FindsTheOptimumAndRefutesOneMore) {
    Random random(4);
    Bench bench;
    for (int trial = 0; trial < 300; ++trial) expect_branching_is_exact(any_graph(random, 36), bench, 500);
    for (int trial = 0; trial < 30; ++trial) {
        expect_branching_is_exact(random_graph(random, 45 + trial % 2, 7, 7, 8, 25), bench, 500);
    }
}

TEST(NodeSolver, AStopHandsBackANodeThatHasNothingLeftToBranchOn) {
    Random random(7);
    Bench bench;
    const Graph graph = random_graph(random, 5, 5, 0, 0);
    Program program = program_of(graph, bench.meter);
    bench.watch.stop(StopReason::requested);
    Incumbent best(graph.size());
    std::vector<Program> children;
    NodeSolver(graph, graph.size(), 0).split(program, children, best, bench.meter);
    ASSERT_EQ(children.size(), 1);
    EXPECT_EQ(children.front().taken.size(), graph.size());
}

TEST(Branching, ThreadsAgree) {
    Random random(5);
    Bench bench({.threads = 3});
    for (int trial = 0; trial < 10; ++trial) {
        expect_branching_is_exact(random_graph(random, 56, 8, 8, 20, 20), bench, 1'000'000);
    }
}

TEST(PricedSearch, ProvesTheOptimum) {
    Random random(6);
    Bench bench;
    for (int trial = 0; trial < 24; trial += 2) {
        const Graph graph = random_graph(random, 56, 8, 8, 12 + trial, trial);
        Incumbent best(graph.size());
        PricedSearch(graph).run(best, std::int64_t{1} << 40, bench.meter);
        ASSERT_TRUE(is_independent(graph, best.set()));
        ASSERT_EQ(best.size(), plain_largest(graph));
        ASSERT_EQ(best.bound(), best.size());
    }
}

}  // namespace fewest::graph::samples
