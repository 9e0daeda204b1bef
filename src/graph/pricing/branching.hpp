// Depth-first branch and bound for one question: is there an independent set of the target size?
#pragma once

#include <cstdint>
#include <vector>

#include "graph/incumbent.hpp"
#include "graph/pricing/program.hpp"

namespace fewest::graph {

/// A search that runs in instalments. Its threads share one stack of open nodes.
class Branching {
public:
    /// Nodes with at most `word_size` vertices go to the one-word search.
    Branching(const Graph& graph, const Program& root, int target, int word_size = 40);

    /// Searches for about `work` units a thread. Returns true once `best` has a set of the target size or a bound below
    /// it.
    bool run(Incumbent& best, std::int64_t work, Meter& meter);

    /// The open nodes, with room for the root and the working copies.
    [[nodiscard]] std::uint64_t bytes() const noexcept { return bytes_; }

private:
    const Graph* graph_;
    int target_;
    int word_size_;
    std::vector<Program> open_;
    std::uint64_t bytes_;
};

}  // namespace fewest::graph
