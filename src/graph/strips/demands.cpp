#include "graph/strips/demands.hpp"

#include <algorithm>
#include <iterator>

namespace fewest::graph {
namespace {

// The first of the candidates, and all others that fit, in rising order.
Vertices clique_around(const Graph& graph, int first, std::span<const int> candidates) {
    Vertices clique{first};
    for (const int candidate : candidates) {
        const auto around = graph.edges[candidate];
        const auto is_joined = [&](int member) {
            return std::find(around.begin(), around.end(), member) != around.end();
        };
        if (std::all_of(clique.begin(), clique.end(), is_joined)) clique.push_back(candidate);
    }
    std::sort(clique.begin(), clique.end());
    return clique;
}

}  // namespace

Lists demands_of(const Graph& graph, Meter& meter) {
    Lists demands;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const auto neighbours = graph.edges[vertex];
        if (std::ssize(neighbours) > 2 * longest_demand()) continue;
        if (meter.spend(std::ssize(neighbours) * std::ssize(neighbours))) break;
        Vertices around(neighbours.begin(), neighbours.end());
        Vertices yielding = around;
        std::erase_if(yielding,
                      [&](int other) { return graph.weight(other) >= graph.weight(vertex) + (other > vertex); });
        around.push_back(vertex);
        std::sort(around.begin(), around.end());
        const auto add_without = [&](const Vertices& clique) {
            Vertices demand;
            std::set_difference(around.begin(), around.end(), clique.begin(), clique.end(), std::back_inserter(demand));
            if (std::ssize(demand) <= longest_demand()) demands.append(demand);
        };
        if (yielding.empty()) add_without({});
        for (Vertices left = yielding; !left.empty();) {
            const Vertices clique = clique_around(graph, left.front(), yielding);
            add_without(clique);
            std::erase_if(left, [&](int other) { return std::binary_search(clique.begin(), clique.end(), other); });
        }
    }
    return demands;
}

Lists demands_within(const Lists& demands, std::span<const int> vertices) {
    Lists within;
    Vertices places;
    for (int demand = 0; demand < demands.size(); ++demand) {
        places.clear();
        for (const int member : demands[demand]) {
            const auto place = std::lower_bound(vertices.begin(), vertices.end(), member);
            if (place == vertices.end() || *place != member) break;
            places.push_back(static_cast<int>(place - vertices.begin()));
        }
        if (places.size() == demands[demand].size()) within.append(places);
    }
    return within;
}

}  // namespace fewest::graph
