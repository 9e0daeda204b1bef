// The method for graphs with short edges and no lines: rounds of strips, each wider than the last.
// A round balances its strips, then joins them in pairs for as long as they fit, with a sweep at each stage.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "graph/graph.hpp"
#include "graph/incumbent.hpp"
#include "graph/stored.hpp"
#include "graph/strips/strips.hpp"

namespace fewest::graph {

/// The first diagrams may have so many nodes a vertex. Kings need about 40; where far more do not suffice, other
/// methods should have their turn first.
inline Tunable<std::int64_t> first_nodes_per_vertex{1500};
/// The next round may have so many times the nodes of the last. On kings it needs about four.
inline Tunable<std::int64_t> growth_by_widening{12};
/// Joined strips may have so many times the nodes of the round's first. Past that, a wider round is cheaper.
inline Tunable<std::int64_t> growth_by_joining{16};
/// A round's joinings lower the bound by about so many typical weights.
inline Tunable<double> gain_of_all_joinings{2.25};
/// And one after the first by so many. With more to spare, it would leave out too little to fit.
inline Tunable<double> gain_of_joining{1.25};
/// A sweep keeps sets that are so many typical weights below the best, since they mostly fail in other places.
inline Tunable<int> useful_shortfall{5};

class StripSearch {
public:
    /// With a record, the search goes on from there and is kept there.
    StripSearch(const Graph& graph, Meter& meter, int first_width = 6, Record* record = nullptr);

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
    std::optional<Strips> cooled_strips(const Lists& demands, Incumbent& best, std::uint64_t memory, Meter& meter);
    void cool(Strips& strips, Incumbent& best, Meter& meter);
    [[nodiscard]] std::optional<Strips> joined_further(const Strips& strips, double within_reach, const Incumbent& best,
                                                       std::uint64_t memory, Meter& meter) const;
    std::optional<Strips> saved_strips(int& steps, std::uint64_t memory);
    void work_on_joined(Strips strips, int steps, Incumbent& best, std::uint64_t memory, Meter& meter);
    [[nodiscard]] std::uint64_t wanted_beam(std::uint64_t memory) const;
    void end_round();
    /// Counts a step on the round's first strips as done, unless the meter has cut it short.
    void count_step(const Strips& strips, const Meter& meter);
    void write_note() const;
    void sweep_with(const Strips& strips, Incumbent& best, std::uint64_t memory, Meter& meter) const;
    void polish_best(const Strips& last, Incumbent& best, std::uint64_t memory, Meter& meter) const;
    // These two turn a set of the original graph into marks on `graph_`, and back.
    [[nodiscard]] std::vector<char> members_of(const Incumbent& best) const;
    void offer(const std::vector<char>& is_in, Incumbent& best) const;

    Record* record_;
    // The graph in order of rows, turned if need be so that the rows are the short way.
    Vertices origins_;
    Graph graph_;
    int typical_weight_;
    int width_;
    std::int64_t node_allowance_;
    std::uint64_t least_beam_ = 0;
    double worth_ = std::numeric_limits<double>::infinity();
    // The round's first strips: their size, the steps done, and the shares after those. They are quick to build again.
    std::int64_t first_nodes_ = 0;
    int steps_ = 0;
    std::string shares_;
    std::uint64_t beam_ = 0;
    bool is_exhausted_ = false;
};

}  // namespace fewest::graph
