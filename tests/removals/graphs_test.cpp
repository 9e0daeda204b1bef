// Graphs, positions and locked pieces, and counts to any depth.
#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <stdexcept>

#include "removals/boards.hpp"
#include "removals/sketch.hpp"
#include "tasks/support.hpp"

namespace fewest::removals::boards {
namespace {

Graph seeded_graph(Random& random, int vertices, int edges) {
    std::vector<Graph::Edge> pairs;
    for (int edge = 0; edge < edges && vertices > 1; ++edge) {
        const int first = random.below(vertices);
        pairs.emplace_back(first, (first + 1 + random.below(vertices - 1)) % vertices);
    }
    return {vertices, pairs};
}

Graph seeded_points(Random& random, int points, int dimensions, int side, double radius) {
    std::vector<double> coordinates(points * dimensions);
    for (double& coordinate : coordinates) coordinate = 0.1 * (random.below(side) - 7);
    return Graph::of_points(dimensions, coordinates, radius);
}

Board with_any_conflicts(Random& random) {
    const int kind = random.below(4);
    const int size = random.below(10);
    Board board = kind == 0   ? Board(seeded_graph(random, size, random.below(20)))
                  : kind == 1 ? Board(seeded_points(random, size, 2 + random.below(2), 30, 1.3))
                              : under_any_rules(random);
    if (random.below(3) == 0) weigh(board, 0, 3, random, 1 + random.below(2));
    Grid locked(board.rows(), board.columns());
    for (const auto& [row, column] : pieces_of(board)) locked.set(row, column, random.below(7) == 0);
    board.set_locked(locked);
    return board;
}

bool is_plain_solution(const Board& board, const Grid& removed) {
    for (const auto& [row, column] : pieces_of(board)) {
        if (!board.locked().empty() && board.locked().at(row, column) && removed.at(row, column)) return false;
    }
    if (board.graph() == nullptr) return is_peaceful_without(board, removed);
    const auto edges = board.graph()->edges();
    return std::all_of(edges.begin(), edges.end(),
                       [&](Graph::Edge edge) { return removed.at(0, edge.first) || removed.at(0, edge.second); });
}

void expect_counts_and_marginals(const Board& board, const std::map<std::int64_t, std::vector<Grid>>& by_cost) {
    const auto& [minimum, best] = *by_cost.begin();
    const bool is_shallow = by_cost.rbegin()->first < 100;
    const Optima found = optima(board, {.within = is_shallow ? within_all : 5, .marginals = true});
    std::vector<std::string> counts(is_shallow ? by_cost.rbegin()->first - minimum + 1 : 6, "0");
    for (const auto& [cost, solutions] : by_cost) {
        if (cost - minimum < std::ssize(counts)) counts[cost - minimum] = std::to_string(solutions.size());
    }
    EXPECT_EQ(found.counts, counts);
    ASSERT_EQ(found.marginals.size(), board.rows() * board.columns());
    for (int square = 0; square < std::ssize(found.marginals); ++square) {
        double removals = 0;
        for (const Grid& removed : best) removals += removed.at(square / board.columns(), square % board.columns());
        EXPECT_NEAR(found.marginals[square], removals / static_cast<double>(best.size()), 1e-12);
    }
}

}  // namespace

TEST(Graphs, TidyTheirEdgesAndRefuseBadOnes) {
    const Graph graph(4, {{3, 1}, {0, 1}, {1, 3}, {1, 2}});
    EXPECT_EQ(graph, Graph(4, {{0, 1}, {1, 2}, {1, 3}}));
    EXPECT_EQ(graph.complement(), Graph(4, {{0, 2}, {0, 3}, {2, 3}}));
    EXPECT_EQ(attacked_by(Board(graph), 0, 1).row_text(0), "X.XX");
    for (const Graph::Edge& edge : {Graph::Edge{1, 1}, {0, 4}, {-1, 0}}) {
        EXPECT_THROW(Graph(4, {edge}), std::invalid_argument);
    }
    EXPECT_THROW(Graph(Graph::most_vertices + 1, {}), std::invalid_argument);
    EXPECT_THROW(std::ignore = Graph(20'000, {}).complement(), std::invalid_argument);
    EXPECT_THROW(Board(graph).set(0, 0, Square::empty), std::invalid_argument);
}

TEST(Graphs, JoinThePointsWithinTheRadius) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const int dimensions = 2 + trial % 2;
        const int squared = 1 + random.below(60);
        const Graph graph = seeded_points(random, 60, dimensions, 5 + trial / 5, 0.1 * std::sqrt(squared));
        std::vector<Graph::Edge> near;
        for (int low = 0; low < graph.vertices(); ++low) {
            for (int high = low + 1; high < graph.vertices(); ++high) {
                double apart = 0;
                for (int axis = 0; axis < dimensions; ++axis) {
                    const auto at = graph.coordinates().subspan(axis);
                    apart += std::pow(std::round(10 * (at[low * dimensions] - at[high * dimensions])), 2);
                }
                if (apart <= squared) near.emplace_back(low, high);
            }
        }
        EXPECT_EQ(std::vector(graph.edges().begin(), graph.edges().end()), near);
    }
}

TEST(Graphs, TakePointsInAnyUnit) {
    constexpr double far = std::numeric_limits<double>::max();
    EXPECT_EQ(solve(Board(Graph::of_points(2, {0, 0, 1e-300, 0, 3e-300, 0, -far, far, far, -far}, 1e-300))).count, 1);
    EXPECT_THROW(std::ignore = Graph::of_points(2, {0, 0}, 0), std::invalid_argument);
    EXPECT_THROW(std::ignore = Graph::of_points(2, {0, std::nan("")}, 1), std::invalid_argument);
    EXPECT_THROW(std::ignore = Graph::of_points(3, {0, 0}, 1), std::invalid_argument);
}

TEST(Graphs, AgreeWithAndWithoutTheirPositions) {
    Random random(2);
    for (int trial = 0; trial < 4; ++trial) {
        const Graph placed = seeded_points(random, 250, 2, 100, 1.1);
        const Graph bare(placed.vertices(), {placed.edges().begin(), placed.edges().end()});
        const Optima first = optima(Board(placed), {.within = 1});
        const Optima second = optima(Board(bare), {.within = 1});
        EXPECT_EQ(first.result.count, second.result.count);
        EXPECT_EQ(first.counts.size(), 2);
        EXPECT_EQ(first.counts, second.counts);
    }
}

TEST(Locks, GraphsAndCountsMatchBruteForce) {
    Random random(3);
    for (int trial = 0; trial < 700; ++trial) {
        const Board board = with_any_conflicts(random);
        const Retuned sketched(largest_area_without_sketch, trial % 2 == 0 ? 0 : 100);
        const std::vector<Place> pieces = pieces_of(board);
        std::map<std::int64_t, std::vector<Grid>> by_cost;
        for (unsigned subset = 0; subset < 1U << pieces.size(); ++subset) {
            const Grid removed = marked(board, pieces, subset);
            const bool works = is_plain_solution(board, removed);
            if (subset % 16 == 0) {
                ASSERT_EQ(is_solution(board, removed), works) << trial;
            }
            if (works) by_cost[cost_of(board, removed)].push_back(removed);
        }
        const Result result = solve(board);
        ASSERT_EQ(result.status, by_cost.empty() ? Status::unsolvable : Status::optimal) << trial;
        if (by_cost.empty()) {
            EXPECT_TRUE(is_witness(board, result.witness));
            EXPECT_EQ(optima(board, {.within = within_all}).counts, std::vector<std::string>{"0"});
            continue;
        }
        ASSERT_EQ(result.cost.value_or(result.count), by_cost.begin()->first) << trial;
        expect_counts_and_marginals(board, by_cost);
    }
}

TEST(Graphs, GoOnFromTheirOwnCheckpointsOnly) {
    Random random(4);
    for (const Graph& graph : {seeded_graph(random, 110, 500), seeded_points(random, 400, 2, 100, 1.3)}) {
        const auto locking = [](const Graph& given, int vertex) {
            Board board(given);
            Grid locked(1, given.vertices());
            locked.set(0, vertex);
            board.set_locked(locked);
            return board;
        };
        const Board board = locking(graph, 0);
        const tasks::test::ScratchFile file;
        Result result;
        int slices = 0;
        for (; result.status == Status::stopped; ++slices) {
            int polls = 0;
            result = solve(board, {.stop = [&] { return ++polls > slices * slices; }, .checkpoint = file.path()});
        }
        EXPECT_GT(slices, 1);
        EXPECT_EQ(result.count, solve(board).count);
        const Graph fewer_edges(graph.vertices(), {graph.edges().begin() + 1, graph.edges().end()});
        for (const Board& other : {locking(graph, 1), locking(fewer_edges, 0)}) {
            EXPECT_THROW(std::ignore = solve(other, {.checkpoint = file.path()}), std::invalid_argument);
        }
    }
}

TEST(Locks, NeedAPieceAndHoldOnAFullTorus) {
    Board board = drawn(5, 5, "K", 0, true);
    Grid locked(5, 5);
    locked.set(1, 1);
    locked.set(3, 3);
    board.set_locked(locked);
    EXPECT_EQ(solve(board).count, 21);
    EXPECT_FALSE(is_witness(board, locked));
    board.set(1, 1, Square::empty);
    EXPECT_EQ(board.locked().count(), 1);
    EXPECT_THROW(board.set_locked(locked), std::invalid_argument);
    EXPECT_THROW(board.set_locked(Grid(4, 5)), std::invalid_argument);
}

TEST(Better, SolutionsAreShownWhileTheSearchRuns) {
    const Board board = drawn(150, 150, "KKKK.", 1);
    std::vector<std::int64_t> counts;
    const auto note = [&](const Result& better) {
        EXPECT_TRUE(is_solution(board, better.solution));
        counts.push_back(better.count);
    };
    const Result result = solve(board, {.stop = [&] { return counts.size() == 2; }, .on_better = note});
    ASSERT_EQ(counts.size(), 2);
    EXPECT_LT(counts[1], counts[0]);
    EXPECT_LE(result.count, counts[1]);
}

}  // namespace fewest::removals::boards
