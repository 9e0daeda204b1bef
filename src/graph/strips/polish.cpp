#include "graph/strips/polish.hpp"

#include <algorithm>

#include "graph/matching/bipartite.hpp"

namespace fewest::graph {

void polish(const Graph& graph, const Strips& strips, std::vector<char>& is_in, Random& random, Meter& meter) {
    Diagram::ByNode<std::int32_t> heaviest;
    std::vector<std::int32_t> weights;
    Marks inside(graph.size());
    for (const Strips::Strip& strip : strips.all()) {
        inside.clear();
        for (const int vertex : strip.vertices) inside.add(vertex);
        const auto is_held = [&](int vertex) { return is_in[vertex] != 0 && !inside.has(vertex); };
        weights.clear();
        Worth before = 0;
        for (const int vertex : strip.vertices) {
            const auto around = graph.edges[vertex];
            // The noise is so small that it rarely outweighs a whole step; if it does, the part is refused below.
            const std::int32_t due = strips.due_of(vertex) + random.below(1 + strips.unit() / 64);
            weights.push_back(std::any_of(around.begin(), around.end(), is_held) ? -1 : due);
            before += is_in[vertex] != 0 ? graph.weight(vertex) : 0;
        }
        strip.diagram.weigh(weights, heaviest, meter);
        if (meter.stopped()) return;

        Vertices part;
        std::uint32_t node = Diagram::root;
        for (std::size_t layer = 0; layer < weights.size(); ++layer) {
            const Diagram::Node arcs = strip.diagram.layers[layer][node];
            const bool takes = heaviest[layer + 1][arcs.leave] < heaviest[layer][node];
            if (takes) part.push_back(strip.vertices[layer]);
            node = takes ? arcs.take : arcs.leave;
        }
        if (graph.worth_of(part) < before) continue;
        for (const int vertex : strip.vertices) is_in[vertex] = 0;
        for (const int vertex : part) is_in[vertex] = 1;
    }
}

void mix_in(const Graph& graph, std::span<const int> other, std::vector<char>& is_in, Meter& meter) {
    std::vector<char> is_in_either = is_in;
    for (const int vertex : other) is_in_either[vertex] = 1;
    Vertices either = all_vertices(graph.size());
    std::erase_if(either, [&](int vertex) { return is_in_either[vertex] == 0; });
    const Graph part = Subgraphs(graph).induced_by(either, meter);
    if (meter.stopped()) return;
    Incumbent mixture(part);
    solve_by_matching(part, mixture, meter);
    if (meter.stopped()) return;
    std::fill(is_in.begin(), is_in.end(), 0);
    for (const int vertex : mixture.set()) is_in[either[vertex]] = 1;
}

}  // namespace fewest::graph
