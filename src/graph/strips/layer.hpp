// One layer of a strip's diagram during a pass that balances the shares.
// Layers down to this one count the paths from the root, and those below it count the paths to the end.
#pragma once

#include <algorithm>
#include <cmath>

#include "graph/strips/strips.hpp"

namespace fewest::graph {

struct Layer {
    // Counts are scaled to sum to this. Products of two still fit a double, and the least stays clear of slow
    // denormals.
    static constexpr double count_scale = 1e145;
    static constexpr double least_count = 1e-150;
    static constexpr double no_weight = -1e30;

    Layer(Strips::Strip& strip, int layer)
        : nodes(strip.diagram.layers[layer].data()),
          counts(strip.counts[layer].data()),
          counts_below(strip.counts[layer + 1].data()),
          width(strip.counts[layer].size()),
          width_below(strip.counts[layer + 1].size()) {}

    // It is infinite if the odds pass the range of a double.
    [[nodiscard]] double log_odds_of_taking() const {
        double leaving = least_count;
        double taking = least_count;
        for (std::size_t node = Diagram::root; node < width; ++node) {
            leaving += counts[node] * counts_below[nodes[node].leave];
            taking += counts[node] * counts_below[nodes[node].take];
        }
        return std::log(taking / leaving);
    }

    // The weights of the two arcs, scaled so that the next layer's counts are in range.
    struct Arcs {
        double leave;
        double take;
    };
    static Arcs arcs(double log_odds, double total) {
        const double scale = count_scale / total;
        const double lesser = scale * std::exp(-std::abs(log_odds));
        return log_odds > 0 ? Arcs{lesser, scale} : Arcs{scale, lesser};
    }

    // Both get the total of the counts that they read, and return that of those that they write.
    [[nodiscard]] double count_downwards(double log_odds, double total) const {
        const Arcs arc = arcs(log_odds, total);
        std::fill_n(counts_below, width_below, least_count);
        double written = least_count;
        for (std::size_t node = Diagram::root; node < width; ++node) {
            const Diagram::Node to = nodes[node];
            const double leaving = counts[node] * arc.leave;
            // Writes to the dead node would queue up behind each other, so they go to the other arc as zero.
            const double taking = counts[node] * arc.take * (to.take != Diagram::dead);
            counts_below[to.leave] += leaving;
            counts_below[to.take != Diagram::dead ? to.take : to.leave] += taking;
            written += leaving + taking;
        }
        counts_below[Diagram::dead] = 0;
        return written;
    }

    [[nodiscard]] double count_upwards(double log_odds, double total) const {
        const Arcs arc = arcs(log_odds, total);
        double written = 0;
        for (std::size_t node = Diagram::root; node < width; ++node) {
            written += counts[node] =
                arc.leave * counts_below[nodes[node].leave] + arc.take * counts_below[nodes[node].take] + least_count;
        }
        return written;
    }

    // At a temperature of 0 only the heaviest paths matter, and the counts hold their weights.
    [[nodiscard]] double lead_of_taking() const {
        double leaving = no_weight;
        double taking = no_weight;
        for (std::size_t node = Diagram::root; node < width; ++node) {
            leaving = std::max(leaving, counts[node] + counts_below[nodes[node].leave]);
            taking = std::max(taking, counts[node] + counts_below[nodes[node].take]);
        }
        return taking - leaving;
    }

    void weigh_downwards(double share) const {
        std::fill_n(counts_below, width_below, no_weight);
        for (std::size_t node = Diagram::root; node < width; ++node) {
            const Diagram::Node to = nodes[node];
            counts_below[to.leave] = std::max(counts_below[to.leave], counts[node]);
            const std::uint32_t take = to.take != Diagram::dead ? to.take : to.leave;
            counts_below[take] = std::max(counts_below[take], counts[node] + share * (to.take != Diagram::dead));
        }
        counts_below[Diagram::dead] = no_weight;
    }

    void weigh_upwards(double share) const {
        counts_below[Diagram::dead] = no_weight;
        for (std::size_t node = Diagram::root; node < width; ++node) {
            counts[node] = std::max(counts_below[nodes[node].leave], counts_below[nodes[node].take] + share);
        }
    }

    const Diagram::Node* nodes;
    double* counts;
    double* counts_below;
    std::size_t width;
    std::size_t width_below;
};

}  // namespace fewest::graph
