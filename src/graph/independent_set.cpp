#include "graph/independent_set.hpp"

#include "graph/bipartite.hpp"
#include "graph/greedy.hpp"
#include "graph/reductions.hpp"
#include "graph/word_search.hpp"

namespace fewest::graph {

void find_largest_set(const Graph& graph, Incumbent& best, Watch& watch) {
    Meter meter(watch);
    best.offer(greedy_set(graph));
    best.cap(clique_cover_bound(graph, meter));
    if (best.proven()) return;
    if (graph.size() <= word_bits) {
        WordGraph neighbours{};
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            graph.for_each_neighbour(vertex, [&](int other) { neighbours[vertex] |= bit(other); });
        }
        Vertices set;
        for_each_bit(largest_independent_word(neighbours, lowest_bits(graph.size())), [&](int v) { set.push_back(v); });
        best.offer(set);
        best.cap(best.size());
    } else {
        solve_by_matching(graph, best, meter);
    }
}

}  // namespace fewest::graph
