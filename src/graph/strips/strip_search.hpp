// The method for graphs with short edges and no lines: rounds of strips, each wider than the last.
// A round balances its strips, then joins them in pairs for as long as they fit, with a sweep at each stage.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"
#include "graph/strips/strips.hpp"

namespace fewest::graph {

class StripSearch {
public:
    StripSearch(const Graph& graph, Meter& meter, int first_width = 6);

    /// Runs the next round in at most `memory` bytes, unless it is exhausted.
    void widen(Incumbent& best, std::uint64_t memory, Meter& meter);
    /// The start of a round: its strips of `graph()`, certified. Nothing if they did not fit, or the meter
    /// stopped.
    std::optional<Strips> next_strips(Incumbent& best, std::uint64_t memory, Meter& meter);

    /// The graph in the order of the sweep, and what each of its vertices was.
    [[nodiscard]] const Graph& graph() const noexcept { return graph_; }
    [[nodiscard]] const Vertices& origins() const noexcept { return origins_; }
    /// Whether the next strips are known not to fit, or the graph has no shape for any.
    [[nodiscard]] bool is_exhausted() const noexcept { return is_exhausted_; }
    /// The last round's bound before joining, as a guide only.
    [[nodiscard]] double relaxed_worth() const noexcept { return worth_; }

private:
    void cool(Strips& strips, Incumbent& best, Meter& meter);
    void sweep_with(const Strips& strips, std::uint64_t beam, Incumbent& best, Meter& meter) const;
    void polish_best(const Strips& strips, Incumbent& best, Meter& meter) const;
    // These two turn a set of the original graph into marks on `graph_`, and back.
    [[nodiscard]] std::vector<char> members_of(const Incumbent& best) const;
    void offer(const std::vector<char>& is_in, Incumbent& best) const;

    // The graph in order of rows, turned if need be so that the rows are the short way.
    Vertices origins_;
    Graph graph_;
    int typical_weight_;
    int width_;
    std::int64_t node_allowance_;
    std::uint64_t least_beam_ = 64;
    double worth_ = std::numeric_limits<double>::infinity();
    bool is_exhausted_ = false;
};

}  // namespace fewest::graph
