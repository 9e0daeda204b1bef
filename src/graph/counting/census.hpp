// Counts, lists and samples the best sets of a graph whose optimum is known: a second pass, after the search.
// The search's reductions keep one best set and lose others, so none of them is used here.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "graph/counting/spectrum.hpp"

namespace fewest::graph {

/// Components of up to so many vertices are counted by branching even if they have no lines.
inline Tunable<int> largest_branched_component{24};

class Census {
public:
    /// Counts the sets that are worth up to `within` less than `best`, which must be a best set.
    /// With `keeps_sets` it can then list and sample the best ones, and give their shares.
    Ending count(const Graph& graph, std::span<const int> best, int within, bool keeps_sets, Meter& meter);

    [[nodiscard]] const Spectrum& spectrum() const noexcept { return spectrum_; }

    /// Visits distinct best sets until there are no more, `visit` returns false or the meter stops.
    void list(const std::function<bool(const Vertices&)>& visit, Meter& meter);
    /// Each best set has the same chance. The result means nothing once the meter has stopped.
    Vertices sample(Random& random, Meter& meter);
    /// For each vertex of the graph, the share of the best sets that have it. The same holds of a stop.
    std::vector<double> shares(int vertices, Meter& meter);

private:
    struct Part {
        Vertices vertices;
        BigCount best_sets;
        std::unique_ptr<Catalogue> catalogue;

        [[nodiscard]] Vertices set_at(const BigCount& number, Meter& meter) const;
    };

    Spectrum spectrum_;
    /// The components that have several best sets, and what all best sets share from the others.
    std::vector<Part> parts_;
    Vertices shared_;
};

}  // namespace fewest::graph
