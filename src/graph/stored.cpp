#include "graph/stored.hpp"

#include <algorithm>

namespace fewest::graph {
namespace {

tasks::Journal page_of(const Graph& graph, tasks::Session* session, const std::string& role) {
    if (session == nullptr || !session->saves()) return {};
    tasks::Packer packer;
    write_graph(graph, packer);
    return tasks::Journal(*session) / (role + std::to_string(tasks::fingerprint(packer.take())));
}

}  // namespace

void write_graph(const Graph& graph, tasks::Packer& packer) {
    packer.number(static_cast<unsigned>(graph.size())).number(static_cast<unsigned>(graph.sides.size()));
    for (int vertex = 0; vertex < graph.size(); ++vertex) packer.numbers(graph.edges[vertex]);
    for (int side = 0; side < graph.sides.size(); ++side) packer.numbers(graph.sides[side]);
    packer.numbers(graph.weights);
}

Graph read_graph(tasks::Unpacker& unpacker) {
    const auto size = static_cast<int>(unpacker.length());
    const auto sides = static_cast<int>(unpacker.length());
    Graph graph;
    for (int vertex = 0; vertex < size; ++vertex) graph.edges.append(read_indices(unpacker, size));
    for (int side = 0; side < sides; ++side) graph.sides.append(read_indices(unpacker, size));
    graph.weights = unpacker.numbers<int>();
    tasks::Unpacker::require(sides % 2 == 0 && (graph.weights.empty() || std::ssize(graph.weights) == size));
    graph.index_lines();
    return graph;
}

Vertices read_indices(tasks::Unpacker& unpacker, int end) {
    Vertices indices = unpacker.numbers<int>();
    tasks::Unpacker::require(
        std::all_of(indices.begin(), indices.end(), [&](int index) { return index >= 0 && index < end; }));
    return indices;
}

Record::Record(const Graph& graph, Incumbent& best, Meter& meter, const std::string& role)
    : journal_(page_of(graph, meter.session(), role)), page_(journal_, [this, &best] {
          return tasks::Packer()
              .numbers(best.set())
              .number(best.bound())
              .text(branching)
              .text(bit_nodes)
              .text(round)
              .text(joined_strips)
              .text(turns)
              .take();
      }) {
    const std::string saved = journal_.read();
    if (saved.empty()) return;
    tasks::Unpacker unpacker(saved);
    best.offer(read_indices(unpacker, graph.size()));
    best.cap(unpacker.number<Worth>());
    branching = unpacker.text();
    if (unpacker.at_end()) return;
    bit_nodes = unpacker.text();
    round = unpacker.text();
    joined_strips = unpacker.text();
    turns = unpacker.text();
}

}  // namespace fewest::graph
