#include "graph/independent_set.hpp"

#include <algorithm>
#include <deque>

#include "graph/heuristics/greedy.hpp"
#include "graph/matching/bipartite.hpp"
#include "graph/portfolio.hpp"
#include "graph/reductions/reductions.hpp"
#include "graph/reductions/tiers.hpp"
#include "graph/reductions/transfers.hpp"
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

// Searches the given vertices alone, and offers what it finds. Returns the bound for them.
// If no others can add to a set's worth, that is the whole graph's bound too.
Worth search_among(const Graph& graph, const Vertices& vertices, Incumbent& best, std::int64_t effort, Meter& meter) {
    const Graph part = Subgraphs(graph).induced_by(vertices, meter);
    if (meter.stopped()) return graph.total_worth();
    const bool is_whole = part.total_worth() == graph.total_worth();
    Incumbent part_best(part, [&](Worth worth, Worth bound) { best.announce(worth, is_whole ? bound : best.bound()); });
    const auto lifted = [&] {
        Vertices set = part_best.latest();
        for (int& vertex : set) vertex = vertices[vertex];
        return greedy_set(graph, set);
    };
    const Incumbent::Preview preview(best, lifted);
    find_heaviest_set(part, part_best, meter, effort);
    best.offer(lifted());
    return part_best.bound();
}

// Among many bystanders a holder costs more than it brings, so the best set without holders is often the best of all.
void try_without_holders(const Graph& graph, Incumbent& best, Meter& meter) {
    if (graph.lines() == 0) return;
    Vertices others = all_vertices(graph.size());
    std::erase_if(others, [&](int vertex) { return graph.is_holder(vertex); });
    if (graph.worth_of(others) > best.worth()) search_among(graph, others, best, 1000 * graph.extent(), meter);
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
    const auto collect = [](const Part& part, Vertices& into) {
        for (const int vertex : part.best.latest()) into.push_back(part.vertices[vertex]);
    };

    std::deque<Part> hard;
    const auto whole_set = [&] {
        Vertices whole = set;
        for (const Part& part : hard) collect(part, whole);
        return whole;
    };
    const Incumbent::Preview preview(best, whole_set);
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
        collect(part, set);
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
    best.offer(whole_set());
    best.cap(bound);
}

// Searches under other weights. `restored` turns a worth under those into one under the graph's, and `lift` a set.
template <class Restored, class Lift>
void search_reweighed(const Graph& graph, const std::vector<int>& weights, Restored restored, Lift lift,
                      Incumbent& best, std::int64_t effort, Meter& meter) {
    Graph other = graph;
    if (std::count(weights.begin(), weights.end(), 1) == graph.size()) {
        other.weights.clear();
    } else {
        other.weights = weights;
    }
    Incumbent other_best(other, [&](Worth worth, Worth bound) { best.announce(restored(worth), restored(bound)); });
    const Incumbent::Preview preview(best, [&] { return lift(other_best.latest()); });
    find_heaviest_set(other, other_best, meter, effort);
    best.offer(lift(other_best.set()));
    best.cap(restored(other_best.bound()));
}

// Returns whether the weights could be made simpler, and have then been searched.
bool solve_by_simpler_weights(const Graph& graph, Incumbent& best, std::int64_t effort, Meter& meter) {
    if (std::find(graph.weights.begin(), graph.weights.end(), 0) != graph.weights.end()) {
        Vertices weighty = all_vertices(graph.size());
        std::erase_if(weighty, [&](int vertex) { return graph.weights[vertex] == 0; });
        best.cap(search_among(graph, weighty, best, effort, meter));
    } else if (const Tiers tiers = draw_tiers_together(graph, meter); !tiers.weights.empty()) {
        const auto restored = [&](Worth worth) { return tiers.restored(worth); };
        search_reweighed(graph, tiers.weights, restored, [](Vertices set) { return set; }, best, effort, meter);
    } else if (const Transfers transfers = transfer_weights(graph, meter); !transfers.weights.empty()) {
        const auto restored = [&](Worth worth) { return worth + transfers.gained; };
        const auto lift = [&](const Vertices& set) { return transfers.lift(graph, set); };
        search_reweighed(graph, transfers.weights, restored, lift, best, effort, meter);
    } else {
        return false;
    }
    return true;
}

// Reductions write lines out as edges, and on long lines they find nothing.
bool is_worth_reducing(const Graph& graph) { return graph.expanded_extent() <= std::int64_t{40} * graph.size(); }

}  // namespace

void find_heaviest_set(const Graph& graph, Incumbent& best, Meter& meter, std::int64_t effort) {
    estimate(graph, best, meter);
    if (solve_directly(graph, best, meter)) return;
    if (graph.is_weighted() && solve_by_simpler_weights(graph, best, effort, meter)) return;
    if (!is_worth_reducing(graph)) return solve_by_components(graph, best, effort, meter);

    const Kernel kernel = reduce(graph, meter);
    if (meter.stopped()) return;
    const Worth gained = kernel.gained;
    Incumbent kernel_best(kernel.graph,
                          [&](Worth worth, Worth bound) { best.announce(gained + worth, gained + bound); });
    const auto lifted = [&] { return kernel.lift(kernel_best.latest(), graph.size()); };
    const Incumbent::Preview preview(best, lifted);
    estimate(kernel.graph, kernel_best, meter);
    kernel_best.cap(best.bound() - gained);
    solve_by_components(kernel.graph, kernel_best, effort, meter);
    best.offer(lifted());
    best.cap(gained + kernel_best.bound());
}

}  // namespace fewest::graph
