// The method for any graph: price the rows, tighten them with cuts, then lower the bound a step at a time by
// branching. Each step costs several times the one before, so little is lost, and a stop finds a good bound.
#pragma once

#include <cstdint>
#include <optional>

#include "graph/incumbent.hpp"
#include "graph/pricing/branching.hpp"
#include "graph/pricing/cuts.hpp"
#include "graph/stored.hpp"

namespace fewest::graph {

/// Among lines, odd cycles cost more than they gain, unless the board is so large that its best set has no rider.
inline Tunable<int> most_vertices_without_cycles{1000};
/// A round of cuts is worth its cost if it closes this part of the gap.
inline Tunable<double> least_gain_of_cuts{0.02};

class PricedSearch {
public:
    /// With a record, the branching goes on from there and is kept there.
    explicit PricedSearch(const Graph& graph, Record* record = nullptr) : graph_(&graph), record_(record) {}

    /// Goes on for about `work` units, or until `best` is proven or the meter stops.
    void run(Incumbent& best, std::int64_t work, Meter& meter);

    /// The bound before branching, as a guide only.
    [[nodiscard]] double relaxed_worth() const noexcept { return worth_; }
    [[nodiscard]] bool is_branching() const noexcept { return program_ && !cuts_; }
    /// The memory that it holds between turns.
    [[nodiscard]] std::uint64_t bytes() const noexcept;

private:
    static constexpr int most_rounds = 100;
    static constexpr int settling_rounds = 60;

    void begin(Incumbent& best, Meter& meter);
    void branch(Incumbent& best, const Program& program, std::int64_t work, Meter& meter);
    void tighten(Incumbent& best, Program& program, CutFinder& cuts, Meter& meter);
    void relax(Incumbent& best, Program& program, Meter& meter);

    const Graph* graph_;
    Record* record_;
    std::optional<Program> program_;
    std::optional<CutFinder> cuts_;
    std::optional<Branching> branching_;
    double worth_ = 0;
    int weak_rounds_ = 0;
    bool is_swinging_ = false;
};

}  // namespace fewest::graph
