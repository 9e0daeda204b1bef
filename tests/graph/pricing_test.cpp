#include <gtest/gtest.h>

#include <limits>

#include "core/vector_levels.hpp"
#include "graph/pricing/branching.hpp"
#include "graph/pricing/cuts.hpp"
#include "graph/pricing/node_solver.hpp"
#include "graph/pricing/priced_search.hpp"
#include "graph/pricing/relaxation.hpp"
#include "graph/samples.hpp"

namespace fewest::graph::samples {
namespace {

void improve_often(Program& program) {
    Relaxation relaxation;
    relaxation.start(program);
    for (int round = 0; round < 100; ++round) relaxation.improve();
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
        bound_holds = bound_holds && graph.worth_of(vertices_of(set)) * program.scale.parts <= allowed;
    };
    for_each_set(conflict_matrix(graph), check);
    EXPECT_TRUE(rows_hold);
    EXPECT_TRUE(bound_holds);
}

void expect_branching_is_exact(const Graph& graph, Bench& bench, std::int64_t instalment) {
    const Program program = program_of(graph, bench.meter);
    const Worth optimum = plain_best(graph);
    const Retuned word_size(word_search_size, graph.size() % 2 == 0 ? 0 : 6);
    for (const Worth target : {optimum / 2, optimum, optimum + 1}) {
        Incumbent best(graph);
        Branching branching(program, target);
        while (branching.run(best, instalment, bench.meter) == Ending::paused) {
        }
        EXPECT_TRUE(is_independent(graph, best.set()));
        EXPECT_EQ(best.bound(), optimum);
        EXPECT_TRUE(target > optimum || best.proven());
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

TEST(Relaxation, UsuallyClosesSmallGraphs) {
    Random random(2);
    Bench bench;
    int closed = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const Graph graph = any_graph(random, 14);
        Program program = program_of(graph, bench.meter);
        improve_often(program);
        expect_sound(graph, program);
        const Worth gap = Relaxation().certify(program) / program.scale.parts - plain_best(graph);
        closed += static_cast<int>(gap < program.scale.typical);
    }
    EXPECT_GT(closed, 120);
}

// `certify` is the plain twin: a lane's bound is what its prices prove under its fates.
TEST(Probes, AgreeWithTheIntegersOnEveryVectorLevel) {
    on_each_vector_level([] {
        Random random(9);
        Bench bench;
        for (int trial = 0; trial < 40; ++trial) {
            const Graph graph = any_graph(random, 30);
            Program program = program_of(graph, bench.meter);
            Probes probes;
            std::vector common(program.names.size(), Fate::open);
            common[random.below(program.variables())] = Fate::out;
            probes.start(program, common);
            std::vector fates(Probes::lanes, common);
            for (int lane = 0; lane < Probes::lanes; ++lane) {
                const int variable = random.below(program.variables());
                fates[lane][variable] = lane % 2 == 0 ? Fate::out : Fate::in;
                probes.settle(lane, variable, fates[lane][variable]);
            }
            Probes::ByLane bounds{};
            for (int round = 0; round < 10; ++round) bounds = probes.improve();
            for (int lane = 0; lane < Probes::lanes; ++lane) {
                probes.copy_back(lane, program);
                Relaxation relaxation;
                const std::int64_t bound = relaxation.certify(program);
                const auto proven = static_cast<double>(bound - relaxation.loss_under(fates[lane]));
                ASSERT_NEAR(bounds[lane], proven / static_cast<double>(program.scale.price_unit()), 0.01);
            }
        }
    });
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
            improve_often(program);
            cuts.drop_idle_rows();
            cliques += cuts.add_cliques(bench.meter);
            cycles += cuts.add_odd_cycles(bench.meter);
        }
        improve_often(program);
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

TEST(NodeSolver, AStopHandsTheNodeBack) {
    Random random(7);
    Bench bench;
    const Graph graph = random_graph(random, 5, 5, 0, 0);
    Program program = program_of(graph, bench.meter);
    bench.watch.stop(StopReason::requested);
    Incumbent best(graph);
    std::vector<Program> children;
    const Retuned word_size(word_search_size, 0);
    NodeSolver(graph, graph.size()).split(program, children, best, bench.meter);
    ASSERT_EQ(children.size(), 1);
    EXPECT_EQ(children.front().taken.size() + children.front().vertices, graph.size());
}

TEST(Branching, ThreadsAgree) {
    Random random(5);
    Bench bench({.threads = 3});
    const Retuned always_threaded(least_threaded_work, 0);
    for (int trial = 0; trial < 10; ++trial) {
        expect_branching_is_exact(maybe_weighted(random_graph(random, 44, 8, 8, 20, 20), random), bench, 20'000);
    }
}

TEST(PricedSearch, AStopAtAnyPollLeavesATrueBound) {
    Random random(8);
    const Retuned word_size(word_search_size, 4);
    for (int trial = 0; trial < 12; ++trial) {
        const Graph graph = maybe_weighted(random_graph(random, 34, 6, 6, 20, trial), random);
        const Worth optimum = plain_best(graph);
        const auto search = [&](Meter& meter) {
            Incumbent best(graph);
            PricedSearch(graph).run(best, std::int64_t{1} << 40, meter);
            EXPECT_GE(best.bound(), optimum);
        };
        EXPECT_GT(stop_at_every_poll(search), 10);
    }
}

TEST(PricedSearch, ProvesTheOptimum) {
    Random random(6);
    Bench bench;
    for (int trial = 0; trial < 24; trial += 2) {
        const Graph graph = maybe_weighted(random_graph(random, 50, 8, 8, 12 + trial, trial), random);
        Incumbent best(graph);
        PricedSearch(graph).run(best, std::int64_t{1} << 40, bench.meter);
        expect_proven(graph, best, plain_best(graph));
    }
}

}  // namespace fewest::graph::samples
