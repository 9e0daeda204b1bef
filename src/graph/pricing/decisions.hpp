// A node of the branching in a form that depends on no prices or cuts, so that it can be stored and sent.
#pragma once

#include <vector>

#include "graph/pricing/program.hpp"
#include "tasks/bytes.hpp"

namespace fewest::graph {

/// The sets that have all of `taken`, a holder of each line whose gate is `held`, and otherwise only vertices of
/// `open`.
struct Decisions {
    Vertices taken;
    std::vector<int> held;
    Vertices open;
};

Decisions decisions_of(const Program& node);
/// Makes `node` from the graph's whole program, and prices it. False if the decisions allow no set.
bool restore(const Decisions& decisions, const Program& root, Program& node, Meter& meter);

void write_nodes(std::span<const Decisions> nodes, tasks::Packer& packer);
std::vector<Decisions> read_nodes(tasks::Unpacker& unpacker, const Graph& graph);

}  // namespace fewest::graph
