// Branch and bound for unweighted graphs of a few hundred vertices, with every set in a few words.
// Its nodes cost a hundredth of priced ones, which wins where the linear relaxation is weak.
#pragma once

#include <cstdint>
#include <vector>

#include "graph/bitsets/cover.hpp"
#include "graph/incumbent.hpp"
#include "graph/stored.hpp"

namespace fewest::graph {

/// A search that runs in instalments. Its threads share one stack of open nodes.
class BitSearch {
public:
    [[nodiscard]] static bool suits(const Graph& graph) {
        return !graph.is_weighted() && graph.size() <= BitGraph::most_vertices;
    }

    /// With a record, the search goes on from there and is kept there.
    BitSearch(const Graph& graph, Meter& meter, Record* record = nullptr);

    /// Goes on for about `work` units a thread, or until `best` is proven or the meter stops.
    void run(Incumbent& best, std::int64_t work, Meter& meter);

    /// A guess at the work of the whole search, from random paths down its tree. It spends about `work` on them.
    [[nodiscard]] double estimate(const Incumbent& best, std::int64_t work, Meter& meter) const;

private:
    /// A node is two sets: the vertices taken, then those that may still be.
    using Stack = std::vector<Word>;

    /// Replaces the last node by its children. Returns the work.
    std::int64_t split(Stack& stack, Incumbent& best, std::vector<int>& branches) const;
    void run_here(Incumbent& best, std::int64_t work, Meter& meter);
    void push(std::span<const int> vertices, Stack& stack) const;
    [[nodiscard]] Vertices vertices_in(const Word* set) const;
    [[nodiscard]] std::string note() const;

    const Graph* graph_;
    Record* record_;
    /// For each vertex of `bits_`, the vertex that it was, and the other way round.
    Vertices origins_;
    std::vector<int> places_;
    BitGraph bits_;
    Stack open_;
};

}  // namespace fewest::graph
