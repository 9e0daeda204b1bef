// The method for graphs with short edges and no lines: rounds of strips and sweeps, each wider than the last.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"
#include "graph/strips/strips.hpp"

namespace fewest::graph {

class StripSearch {
public:
    StripSearch(const Graph& graph, Meter& meter, int first_width = 6);

    /// Runs the next round in at most `memory` bytes, unless it is out of memory already.
    void widen(Incumbent& best, std::uint64_t memory, Meter& meter);
    /// The first half of a round: its strips of `graph()`, certified. Nothing if they did not fit, or the meter
    /// stopped.
    std::optional<Strips> next_strips(Incumbent& best, std::uint64_t memory, Meter& meter);

    /// The graph in the order of the sweep, and what each of its vertices was.
    [[nodiscard]] const Graph& graph() const noexcept { return graph_; }
    [[nodiscard]] const Vertices& origins() const noexcept { return origins_; }
    /// Whether the next strips are known not to fit.
    [[nodiscard]] bool is_out_of_memory() const noexcept { return out_of_memory_; }
    /// The last round's bound before its sweeps, as a guide only.
    [[nodiscard]] double relaxed_worth() const noexcept { return worth_; }

private:
    void polish_best(const Strips& strips, Incumbent& best, Meter& meter);
    void cool(Strips& strips, Incumbent& best, Meter& meter);

    // The graph in order of rows, turned if need be so that the rows are the short way.
    Vertices origins_;
    Graph graph_;
    int width_;
    std::int64_t node_allowance_;
    std::uint64_t least_beam_ = 64;
    double worth_ = std::numeric_limits<double>::infinity();
    bool out_of_memory_ = false;
};

}  // namespace fewest::graph
