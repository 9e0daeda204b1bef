// A layered decision diagram of the independent sets of a subgraph: one layer a vertex, one node a set of blocked
// vertices ahead. Each path from the root is a set, so the heaviest set under any weights takes one pass.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace fewest::graph {

/// Names each vertex by a small number, its slot, from the time an earlier neighbour can block it until its own turn.
/// A demand has a slot from its first member to its last.
struct Frontier {
    explicit Frontier(const Lists& edges, const Lists& demands = {});

    std::vector<int> slot_of;
    std::vector<int> slot_of_demand;
    /// For each vertex, the demands that have it.
    Lists demands_with;
    int slots = 0;
};

struct Diagram {
    /// Node 0 of every layer is dead, so that a forbidden arc needs no test. Node 1 of the first layer is the root.
    static constexpr std::uint32_t dead = 0;
    static constexpr std::uint32_t root = 1;

    static constexpr int most_slots = 384;

    /// Where leaving and taking the layer's vertex lead, counted within the next layer.
    struct Node {
        std::uint32_t leave = dead;
        std::uint32_t take = dead;
    };

    template <class Value>
    using ByNode = std::vector<std::vector<Value>>;

    /// The diagram of a graph without lines in the order of its vertices, with the sets that meet every demand.
    /// It ignores the demands if they would take its frontier past `most_slots`.
    /// Nothing, if it needs more than that even so, or more than `most_nodes`, or if the meter stops.
    static std::optional<Diagram> build(const Lists& edges, const Lists& demands, std::int64_t most_nodes,
                                        Meter& meter);

    /// Nodes that lead nowhere go, and those with the same paths ahead become one. Unfinished, if stopped.
    void shrink(Meter& meter);

    /// For each node, the weight of the heaviest path from it to the end, or `no_path`. Unfinished, if stopped.
    void weigh(std::span<const std::int32_t> weights, ByNode<std::int32_t>& heaviest, Meter& meter) const;
    static constexpr std::int32_t no_path = -(1 << 30);

    /// A layer for each vertex, and a last one with one live node. Each is allocated apart, so no step takes long.
    ByNode<Node> layers;
    /// The number of nodes, with the upkeep of each layer counted as a few more.
    std::int64_t size = 0;
    static constexpr std::int64_t layer_upkeep = 6;
};

}  // namespace fewest::graph
