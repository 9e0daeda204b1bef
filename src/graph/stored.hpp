// Graphs, and what is known of them, as bytes for checkpoints and clusters.
#pragma once

#include <string>

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"
#include "tasks/bytes.hpp"
#include "tasks/session.hpp"

namespace fewest::graph {

/// Under a checkpoint the open nodes are noted after at most so much work: a second or two.
inline Tunable<std::int64_t> work_between_notes{500'000'000};

/// The conflicts and weights, without the points.
void write_graph(const Graph& graph, tasks::Packer& packer);
Graph read_graph(tasks::Unpacker& unpacker);

/// Throws std::invalid_argument unless each is from 0 to end - 1.
Vertices read_indices(tasks::Unpacker& unpacker, int end);

/// A graph's page in the checkpoint, if there is one: its best set and bound, and where its methods stand.
/// The page is named by the graph itself. So it stays true whichever reductions and release lead to that graph, and is
/// ignored if none does.
class Record {
public:
    /// Gives `best` what the page holds. From then on each save of the checkpoint has the latest `best`.
    /// Records of one graph that last at the same time need different roles.
    Record(const Graph& graph, Incumbent& best, Meter& meter, const std::string& role = "part ");

    [[nodiscard]] bool saves() const noexcept { return journal_.saves(); }
    /// Call it before the record ends, or the page goes back to the last save.
    void close() const { page_.close(false); }

    /// For `PricedSearch`, `BitSearch`, `StripSearch` and the portfolio to fill and read.
    std::string branching;
    std::string bit_nodes;
    std::string round;
    std::string joined_strips;
    std::string turns;

private:
    tasks::Journal journal_;
    tasks::OpenPage page_;
};

}  // namespace fewest::graph
