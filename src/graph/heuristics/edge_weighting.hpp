// Local search for a set of one vertex more than the best, as in NuMVC (Cai, Su, Luo and Sattar, 2013). The set may
// have conflicts, and each grows heavier for as long as it lasts. That finds the lone best sets that annealing walks
// past.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::graph {

/// All weights are halved once each end of an edge has gained so much on average. Then recent conflicts count most, and
/// no sum overflows. A shorter memory finds the best sets several times more slowly.
inline Tunable<int> weight_between_halvings{100};

/// For a graph without lines or weights, and a small one, since each step looks at every vertex.
class EdgeWeighting {
public:
    EdgeWeighting(const Graph& graph, std::uint64_t seed);

    /// Goes on for about `work` units, or until `best` is proven or the meter stops.
    void run(Incumbent& best, std::int64_t work, Meter& meter);

private:
    static constexpr int inside = 1 << 30;
    static constexpr int block = 32;

    void swap_out_of_conflict();
    void weigh_conflicts();
    [[nodiscard]] int lightest_outside(int but) const;
    void move(int vertex, int sign);
    void put_in(int vertex);

    const Lists* edges_;
    Random random_;
    /// For each entry of the neighbour lists.
    std::vector<int> weights_;
    /// The weight of a vertex's edges into the set, plus `inside` for a member. A block of members pads the end.
    std::vector<int> burdens_;
    std::vector<std::int64_t> moved_at_;
    /// A member may leave only once a neighbour has moved since it came, so that the search does not go round.
    std::vector<int> may_leave_;
    std::vector<std::pair<int, int>> conflicts_;
    std::int64_t step_ = 0;
    std::int64_t added_weight_ = 0;
    int members_ = 0;
};

}  // namespace fewest::graph
