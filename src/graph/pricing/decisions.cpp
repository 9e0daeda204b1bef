#include "graph/pricing/decisions.hpp"

#include <algorithm>

#include "graph/pricing/relaxation.hpp"
#include "graph/stored.hpp"

namespace fewest::graph {

Decisions decisions_of(const Program& node) {
    return {node.taken, node.held, {node.open_vertices().begin(), node.open_vertices().end()}};
}

bool restore(const Decisions& decisions, const Program& root, Program& node, Meter& meter) {
    std::vector<Fate> fates(root.names.size(), Fate::open);
    std::fill_n(fates.begin(), root.vertices, Fate::out);
    for (const int vertex : decisions.open) fates[vertex] = Fate::open;
    for (const int vertex : decisions.taken) fates[vertex] = Fate::in;
    for (const int name : decisions.held) {
        // Without such a gate the node only grows, which loses no set.
        const auto gate = std::lower_bound(root.names.begin() + root.vertices, root.names.end(), name);
        if (gate != root.names.end() && *gate == name) fates[gate - root.names.begin()] = Fate::in;
    }
    if (!Restrictor(*root.graph).restrict(root, fates, node)) return false;

    // As many rounds as a node gets from its parent's probes.
    constexpr int rounds = 28;
    Relaxation relaxation;
    relaxation.start(node);
    for (int round = 0; round < rounds && !meter.spend(node.extent()); ++round) relaxation.improve();
    return true;
}

void write_nodes(std::span<const Decisions> nodes, tasks::Packer& packer) {
    packer.number(nodes.size());
    for (const Decisions& node : nodes) packer.numbers(node.taken).numbers(node.held).numbers(node.open);
}

std::vector<Decisions> read_nodes(tasks::Unpacker& unpacker, const Graph& graph) {
    std::vector<Decisions> nodes(unpacker.length());
    for (Decisions& node : nodes) {
        node.taken = read_indices(unpacker, graph.size());
        node.held = read_indices(unpacker, graph.size() + graph.lines());
        node.open = read_indices(unpacker, graph.size());
    }
    return nodes;
}

}  // namespace fewest::graph
