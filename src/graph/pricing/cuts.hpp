// Rows that tighten a program's relaxation: cliques and odd cycles that its present values overfill.
// The searches only propose groups of variables. The limit of each row is computed exactly by the one-word search.
#pragma once

#include <cstdint>
#include <unordered_set>
#include <vector>

#include "graph/pricing/program.hpp"
#include "graph/word_search.hpp"

namespace fewest::graph {

class CutFinder {
public:
    /// `program` must be the graph's whole program, with nothing settled.
    CutFinder(const Graph& graph, Program& program);

    /// Both return the number of rows added.
    int add_cliques(Meter& meter);
    int add_odd_cycles(Meter& meter);
    /// Drops added rows that have no price.
    void drop_idle_rows();

private:
    [[nodiscard]] bool is_fractional(int variable) const;
    bool find_odd_cycle(int root, Meter& meter);
    Word neighbours_in_group(int variable) const;
    void join_group(int variable);
    bool add_group_if_overfilled(Meter& meter);

    Program* program_;
    std::size_t first_added_row_;
    Lists neighbours_;
    std::unordered_set<std::uint64_t> known_rows_;

    Vertices group_;
    WordGraph group_graph_{};
    std::vector<int> place_in_group_;
    Marks marks_;

    // Shortest paths by parity: node 2v + p is variable v after a number of steps with parity p.
    Marks reached_;
    std::vector<float> distance_;
    std::vector<int> previous_;
};

}  // namespace fewest::graph
