// The work at one node of the search for an independent set of a target worth: price the program, settle the
// variables that the prices rule out, and either close the node or choose a vertex or a line to branch on.
#pragma once

#include <vector>

#include "graph/incumbent.hpp"
#include "graph/pricing/program.hpp"
#include "graph/pricing/relaxation.hpp"

namespace fewest::graph {

/// Programs with at most so many vertices go to the one-word search, which is then quicker than pricing them.
inline Tunable<int> word_search_size{40};

class NodeSolver {
public:
    NodeSolver(const Graph& graph, Worth target);

    /// Appends the node's children, the most promising last. Any set that `program` allows, that reaches the target
    /// and that beats `best` afterwards, is allowed by one of them.
    void split(Program& program, std::vector<Program>& children, Incumbent& best, Meter& meter);

private:
    std::int64_t price(Program& program, Meter& meter);
    bool settle_by_profit(const Program& program, std::int64_t slack);
    int choose_variable(const Program& program);
    void finish_in_a_word(const Program& program, Incumbent& best);

    const Graph* graph_;
    Worth target_;
    Restrictor restrictor_;
    Relaxation relaxation_;
    Program spare_;
    std::vector<Fate> fates_;
    std::vector<Fate> child_fates_;
    std::vector<float> rivalry_;
    std::vector<int> place_;
};

}  // namespace fewest::graph
