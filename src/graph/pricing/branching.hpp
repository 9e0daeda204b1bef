// Depth-first branch and bound for one question: which independent set of at least the target worth is best?
#pragma once

#include <cstdint>
#include <vector>

#include "graph/incumbent.hpp"
#include "graph/pricing/program.hpp"

namespace fewest::graph {

/// A search that runs in instalments. Its threads share one stack of open nodes.
class Branching {
public:
    Branching(const Graph& graph, const Program& root, Worth target);

    /// Searches for about `work` units a thread. It is finished once `best` is proven or has a bound below the target.
    Ending run(Incumbent& best, std::int64_t work, Meter& meter);

    /// The open nodes, with room for the root and the working copies.
    [[nodiscard]] std::uint64_t bytes() const noexcept { return bytes_; }

private:
    const Graph* graph_;
    Worth target_;
    std::vector<Program> open_;
    std::uint64_t bytes_;
};

}  // namespace fewest::graph
