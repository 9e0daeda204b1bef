// The work at one node of the search for an independent set of a target worth: settle the variables that the prices
// rule out, try a few others both ways, and either close the node or branch on the vertex or line that tells most.
#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "graph/incumbent.hpp"
#include "graph/pricing/probes.hpp"
#include "graph/pricing/program.hpp"
#include "graph/pricing/relaxation.hpp"

namespace fewest::graph {

/// Programs with at most so many vertices go to the one-word search, which is then quicker than pricing them.
inline Tunable<int> word_search_size{40};

class NodeSolver {
public:
    NodeSolver(const Graph& graph, Worth target);

    /// Appends the node's children, priced, the most promising last. Any set that `program` allows, that reaches the
    /// target and that beats `best` afterwards, is allowed by one of them.
    void split(Program& program, std::vector<Program>& children, Incumbent& best, Meter& meter);

private:
    /// Lanes 2i and 2i + 1 have candidate i out and in.
    static constexpr int candidates = Probes::lanes / 2;

    bool settle_by_profit(const Program& program, std::int64_t slack);
    void choose_candidates(const Program& program);
    void start_lanes(const Program& program);
    void probe(const Program& program, Meter& meter);
    /// Settles each candidate that has one refuted lane. Returns a lane whose prices suit that, or -1 if none was
    /// settled, or nothing if the node is closed.
    std::optional<int> settle_by_probes(Program& program);
    bool is_refuted(int lane, Program& program);
    void branch(Program& program, float bound, std::vector<Program>& children);
    void finish_in_a_word(const Program& program, Incumbent& best);

    const Graph* graph_;
    Worth target_;
    Restrictor restrictor_;
    Relaxation relaxation_;
    Program spare_;
    std::vector<Fate> fates_;
    std::vector<float> rivalry_;
    std::vector<std::pair<float, int>> ranking_;
    // Scratch: -1 for each vertex of the graph.
    std::vector<int> place_;

    Probes probes_;
    std::array<int, candidates> candidates_{};
    std::array<std::vector<Fate>, Probes::lanes> lane_fates_;
    Probes::ByLane bounds_{};
};

}  // namespace fewest::graph
