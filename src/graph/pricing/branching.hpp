// Depth-first branch and bound for one question: which independent set of at least the target worth is best?
#pragma once

#include <cstdint>
#include <vector>

#include "graph/incumbent.hpp"
#include "graph/pricing/decisions.hpp"
#include "graph/pricing/program.hpp"

namespace fewest::graph {

/// A search that runs in instalments. Its threads share one stack of open nodes.
class Branching {
public:
    /// `root` is the graph's whole program, and must outlive the search.
    Branching(const Program& root, Worth target);
    /// Goes on from nodes that an earlier search with this target left open.
    Branching(const Program& root, Worth target, std::vector<Decisions> nodes);

    /// Searches for about `work` units a thread. It is finished once `best` is proven or has a bound below the target.
    Ending run(Incumbent& best, std::int64_t work, Meter& meter);

    [[nodiscard]] Worth target() const noexcept { return target_; }
    /// Every set that reaches the target and beats `best` is in one of these. The next to be searched comes last.
    [[nodiscard]] std::vector<Decisions> open_nodes() const;
    /// The open nodes, with room for the root and the working copies.
    [[nodiscard]] std::uint64_t bytes() const noexcept { return bytes_; }

private:
    [[nodiscard]] bool is_decided(const Incumbent& best) const { return best.proven() || best.bound() < target_; }
    void run_here(Incumbent& best, std::int64_t work, Meter& meter);

    const Program* root_;
    Worth target_;
    std::vector<Program> open_;
    // Open too, below those in `open_`.
    std::vector<Decisions> parked_;
    std::uint64_t bytes_;
    std::uint64_t tables_name_;
};

}  // namespace fewest::graph
