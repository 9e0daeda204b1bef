#include "graph/independent_set.hpp"

#include <algorithm>
#include <deque>

#include "graph/greedy.hpp"
#include "graph/matching/bipartite.hpp"
#include "graph/portfolio.hpp"
#include "graph/reductions.hpp"
#include "graph/word_search.hpp"

namespace fewest::graph {
namespace {

void estimate(const Graph& graph, Incumbent& best, Meter& meter) {
    best.offer(greedy_set(graph));
    best.cap(clique_cover_bound(graph, meter));
}

void solve_in_a_word(const Graph& graph, Incumbent& best) {
    std::vector<int> scratch(graph.size(), -1);
    best.offer(heaviest_among(graph, all_vertices(graph.size()), best.worth() + 1, scratch));
    best.cap(best.worth());
}

// Among many bystanders a holder costs more than it brings, so the best set without holders is often the best of all.
void try_without_holders(const Graph& graph, Incumbent& best, Meter& meter) {
    Vertices others;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (!graph.is_holder(vertex)) others.push_back(vertex);
    }
    if (graph.worth_of(others) <= best.worth() || graph.lines() == 0) return;
    const Graph part = Subgraphs(graph).induced_by(others, meter);
    if (meter.stopped()) return;
    Incumbent part_best(part, [&](Worth worth, Worth) { best.announce(worth, best.bound()); });
    find_heaviest_set(part, part_best, meter, 1000 * graph.extent());
    Vertices set = part_best.set();
    for (int& vertex : set) vertex = others[vertex];
    best.offer(greedy_set(graph, set));
}

// Returns whether there is nothing left for a search to do.
bool solve_directly(const Graph& graph, Incumbent& best, Meter& meter) {
    if (!best.proven() && graph.size() <= word_bits) solve_in_a_word(graph, best);
    return best.proven() || meter.stopped() || solve_by_matching(graph, best, meter);
}

Ending solve_component(const Graph& graph, Incumbent& best, std::int64_t effort, Meter& meter) {
    if (solve_directly(graph, best, meter)) return best.proven() ? Ending::finished : Ending::stopped;
    try_without_holders(graph, best, meter);
    return run_portfolio(graph, best, effort, meter);
}

void solve_by_components(const Graph& graph, Incumbent& best, std::int64_t effort, Meter& meter) {
    const Lists components = components_of(graph, meter);
    if (meter.stopped()) return;
    if (components.size() == 1) {
        solve_component(graph, best, effort, meter);
        return;
    }

    struct Part {
        Part(std::span<const int> members, Graph subgraph, Incumbent::Listener listener)
            : vertices(members), graph(std::move(subgraph)), best(graph, std::move(listener)) {}
        std::span<const int> vertices;
        Graph graph;
        Incumbent best;
    };
    // The totals over all components but the one being solved.
    Worth worth = 0;
    Worth bound = graph.total_worth();
    const auto work_on = [&](Part& part, const auto& method) {
        worth -= part.best.worth();
        bound -= part.best.bound();
        method();
        worth += part.best.worth();
        bound += part.best.bound();
    };
    Vertices set;
    const auto collect = [&](const Part& part) {
        for (const int vertex : part.best.set()) set.push_back(part.vertices[vertex]);
    };

    std::deque<Part> hard;
    Subgraphs subgraphs(graph);
    for (int component = 0; component < components.size(); ++component) {
        Graph subgraph = subgraphs.induced_by(components[component], meter);
        if (meter.stopped()) break;
        Part& part = hard.emplace_back(
            components[component], std::move(subgraph),
            [&](Worth part_worth, Worth part_bound) { best.announce(worth + part_worth, bound + part_bound); });
        work_on(part, [&] {
            estimate(part.graph, part.best, meter);
            if (part.graph.size() <= word_bits) solve_directly(part.graph, part.best, meter);
        });
        if (!part.best.proven()) continue;
        collect(part);
        hard.pop_back();
    }
    std::vector<Part*> queue;
    queue.reserve(hard.size());
    for (Part& part : hard) queue.push_back(&part);
    std::stable_sort(queue.begin(), queue.end(), [](Part* a, Part* b) { return a->graph.size() < b->graph.size(); });
    // Turns grow while several components are open, so that a stop finds none neglected.
    for (std::int64_t turn = 10'000; !queue.empty() && !meter.stopped(); turn *= 8) {
        std::vector<Part*> open;
        for (Part* part : queue) {
            const bool is_alone = open.empty() && part == queue.back();
            const std::int64_t extent = part->graph.extent();
            const std::int64_t share = is_alone || turn > effort / extent ? effort : turn * extent;
            Ending ending = Ending::paused;
            work_on(*part, [&] { ending = solve_component(part->graph, part->best, share, meter); });
            if (ending == Ending::paused && share < effort) open.push_back(part);
        }
        queue = std::move(open);
    }
    for (const Part& part : hard) collect(part);
    best.offer(std::move(set));
    best.cap(bound);
}

// Reductions write lines out as edges, and on long lines they find nothing.
bool is_worth_reducing(const Graph& graph) { return graph.expanded_extent() <= std::int64_t{40} * graph.size(); }

}  // namespace

void find_heaviest_set(const Graph& graph, Incumbent& best, Meter& meter, std::int64_t effort) {
    estimate(graph, best, meter);
    if (solve_directly(graph, best, meter)) return;
    if (!is_worth_reducing(graph)) return solve_by_components(graph, best, effort, meter);

    const Kernel kernel = reduce(graph, meter);
    if (meter.stopped()) return;
    const Worth gained = kernel.gained;
    Incumbent kernel_best(kernel.graph,
                          [&](Worth worth, Worth bound) { best.announce(gained + worth, gained + bound); });
    estimate(kernel.graph, kernel_best, meter);
    kernel_best.cap(best.bound() - gained);
    solve_by_components(kernel.graph, kernel_best, effort, meter);
    best.offer(kernel.lift(kernel_best.set(), graph.size()));
    best.cap(gained + kernel_best.bound());
}

}  // namespace fewest::graph
