// Simulated annealing on independent sets: good sets early, with no proof.
// A move puts a vertex in and evicts its rivals. Moves that lose nothing are always made, and the others by a chance
// that falls as the run goes on. Lines are counted, not walked, so a move costs no more on a large board.
#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "graph/graph.hpp"
#include "graph/incumbent.hpp"

namespace fewest::graph {

class Annealer {
public:
    Annealer(const Graph& graph, std::uint64_t seed);

    /// One cooling run from the best set known, of about `work` units. It ends early once `best` is proven.
    void run(Incumbent& best, std::int64_t work, Meter& meter);

private:
    /// How many members of the set are in a group, and their exclusive or, which names a lone one.
    struct Members {
        int count = 0;
        int mix = 0;
    };

    static constexpr std::int64_t work_per_vertex = 4;

    /// Visits each vertex. It may evict `most_rivals`, or by `chance` more.
    void shake(int most_rivals, double chance, Meter& meter);
    /// Visits each vertex. A move that loses some weight is made by the chance exp(-weight / temperature).
    void shake_by_weight(double temperature, Meter& meter);
    void toggle(int vertex);
    [[nodiscard]] int rivals_of(int vertex) const;
    [[nodiscard]] Worth weight_of_rivals(int vertex) const;
    void insert(int vertex);
    void remember_if_best();
    [[nodiscard]] Vertices best_set() const;

    const Graph* graph_;
    Random random_;
    std::vector<char> in_set_;
    Worth worth_ = 0;
    std::vector<Members> around_;
    std::vector<Members> on_side_;
    // What those members weigh; empty without weights.
    std::vector<Worth> weight_around_;
    std::vector<Worth> weight_on_side_;
    // The best set of this run differs from the present one in the listed vertices at most.
    std::vector<char> in_best_;
    Worth best_worth_ = 0;
    Vertices changed_;
    Marks is_changed_;
};

}  // namespace fewest::graph
