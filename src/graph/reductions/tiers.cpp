#include "graph/reductions/tiers.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "graph/heuristics/greedy.hpp"

namespace fewest::graph {

Tiers draw_tiers_together(const Graph& graph, Meter& meter) {
    // The steps tried are the least weights of each number of bits, where no weight has one bit fewer.
    std::array<int, 32> least{};
    for (const int weight : graph.weights) {
        int& own = least[std::bit_width(static_cast<unsigned>(weight))];
        if (own == 0 || weight < own) own = weight;
    }
    for (std::size_t bits = least.size() - 1; bits > 2; --bits) {
        const int step = least[bits];
        if (step == 0 || least[bits - 1] != 0) continue;
        if (std::any_of(graph.weights.begin(), graph.weights.end(),
                        [&](int weight) { return weight % step >= step / 2; }))
            continue;
        Graph remainders = graph;
        for (int& weight : remainders.weights) weight %= step;
        Tiers tiers{graph.weights, step, clique_cover_bound(remainders, meter) + 1};
        if (2 * tiers.new_step > step) continue;
        for (int& weight : tiers.weights) weight = weight / step * static_cast<int>(tiers.new_step) + weight % step;
        return tiers;
    }
    return {};
}

}  // namespace fewest::graph
