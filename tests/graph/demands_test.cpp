#include <gtest/gtest.h>

#include "graph/samples.hpp"
#include "graph/strips/demands.hpp"
#include "graph/strips/strips.hpp"
#include "graph/strips/sweep.hpp"

namespace fewest::graph::samples {
namespace {

bool meets_all(const Lists& demands, const Set& set) {
    for (int demand = 0; demand < demands.size(); ++demand) {
        const auto members = demands[demand];
        if (std::none_of(members.begin(), members.end(), [&](int member) { return set[member]; })) return false;
    }
    return true;
}

bool comes_before(const Set& first, const Set& second) {
    return first != second && first[vertices_of(first ^ second).front()];
}

bool has_path(const Diagram& diagram, const Set& set) {
    std::uint32_t node = Diagram::root;
    for (std::size_t layer = 0; layer + 1 < diagram.layers.size(); ++layer) {
        node = set[layer] ? diagram.layers[layer][node].take : diagram.layers[layer][node].leave;
    }
    return node != Diagram::dead;
}

std::int64_t paths_of(const Diagram& diagram) {
    std::vector<std::int64_t> below{0, 1};
    for (auto layer = diagram.layers.rbegin() + 1; layer != diagram.layers.rend(); ++layer) {
        std::vector<std::int64_t> here;
        for (const Diagram::Node node : *layer) here.push_back(below[node.leave] + below[node.take]);
        below.swap(here);
    }
    return below[Diagram::root];
}

// Drawn around one set, which therefore meets them all.
Lists demands_met_by(const Set& set, int size, int count, Random& random) {
    const Vertices taken = vertices_of(set);
    Lists demands;
    while (demands.size() < count) {
        Set members;
        members[taken[random.below(static_cast<int>(taken.size()))]] = true;
        for (int more = random.below(4); more >= 0; --more) members[random.below(size)] = true;
        demands.append(vertices_of(members));
    }
    return demands;
}

}  // namespace

TEST(Demands, TheFirstBestSetMeetsThemAll) {
    Random random(1);
    Bench bench;
    int best_sets_left_out = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Graph graph = maybe_weighted(random_graph(random, 16, 4, 1 + trial % 2, 30 + trial % 70), random);
        const Lists demands = demands_of(graph, bench.meter);
        const Worth optimum = plain_best(graph);
        std::optional<Set> first;
        auto check = [&](const Set& set) {
            if (graph.worth_of(vertices_of(set)) < optimum) return;
            if (!first || comes_before(set, *first)) first = set;
            best_sets_left_out += static_cast<int>(!meets_all(demands, set));
        };
        for_each_set(conflict_matrix(graph), check);
        ASSERT_TRUE(first && meets_all(demands, *first));
    }
    EXPECT_GT(best_sets_left_out, 400);
}

TEST(Demands, ADiagramHasExactlyTheSetsThatMeetThem) {
    Random random(2);
    Bench bench;
    int left_out = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Graph graph = random_graph(random, 16, 4, 1 + trial % 2, 20 + trial % 60);
        const std::vector<Set> conflicts = conflict_matrix(graph);
        Set drawn;
        for (int tries = 0; tries < 40; ++tries) {
            const int vertex = random.below(graph.size());
            if ((conflicts[vertex] & drawn).none()) drawn[vertex] = true;
        }
        // The counts need states of one, two and six words.
        const Lists demands = trial % 2 == 0 ? demands_of(graph, bench.meter)
                                             : demands_met_by(drawn, 16, std::array{3, 120, 300}[trial % 3], random);
        const Diagram diagram = Diagram::build(graph.edges, demands, 1 << 24, bench.meter).value_or(Diagram());
        ASSERT_EQ(diagram.layers.size(), graph.size() + 1);
        std::int64_t kept = 0;
        auto check = [&](const Set& set) {
            EXPECT_EQ(has_path(diagram, set), meets_all(demands, set));
            meets_all(demands, set) ? ++kept : ++left_out;
        };
        for_each_set(conflicts, check);
        ASSERT_EQ(paths_of(diagram), kept);
    }
    EXPECT_GT(left_out, 2000);
}

TEST(Demands, TooManyForAFrontierAreIgnored) {
    Random random(3);
    Bench bench;
    const Graph graph = random_graph(random, 8, 8, 1, 0);
    const Lists demands = demands_met_by(Set(1), graph.size(), 2 * Diagram::most_slots, random);
    const Diagram diagram = Diagram::build(graph.edges, demands, 1 << 24, bench.meter).value_or(Diagram());
    ASSERT_EQ(diagram.layers.size(), graph.size() + 1);
    EXPECT_EQ(paths_of(diagram), 1 << graph.size());
}

TEST(Demands, BoundsAndSweepsStayTrueThroughEveryJoining) {
    Random random(4);
    Bench bench({.threads = 2});
    int tightened = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Graph graph = random_graph(random, 55, 11, 1, 50 + trial % 51);
        if (trial % 3 == 0) graph = maybe_weighted(graph, random);
        const Worth optimum = plain_best(graph);
        const int width = 3 + trial % 4;
        Strips whole = Strips::build(graph, {}, width, 1 << 24, bench.meter).value_or(Strips());
        std::optional<Strips> strips =
            Strips::build(graph, demands_of(graph, bench.meter), width, 1 << 24, bench.meter);
        ASSERT_TRUE(strips);
        tightened += static_cast<int>(strips && strips->certify(bench.meter) < whole.certify(bench.meter));
        for (double temperature = 0.1; strips; temperature = 0) {
            strips->balance(temperature, bench.meter);
            ASSERT_GE(strips->certify(bench.meter).value_or(0), optimum * strips->unit());
            ASSERT_GE(sweep(graph, *strips, 1, 2, bench.meter).bound, optimum);
            const SweepResult result = sweep(graph, *strips, 1, 1 << 20, bench.meter);
            ASSERT_TRUE(is_independent(graph, result.set));
            ASSERT_EQ(graph.worth_of(result.set), optimum);
            if (strips->all().size() == 1) break;
            strips = strips->joined_in_pairs(graph, optimum, 1 << 24, bench.meter);
            ASSERT_TRUE(strips);
        }
    }
    EXPECT_GT(tightened, 50);
}

}  // namespace fewest::graph::samples
