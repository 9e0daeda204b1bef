// How many independent sets have the best worth, and each of the next few below it.
#pragma once

#include <array>

#include "core/big_count.hpp"
#include "graph/graph.hpp"

namespace fewest::graph {

struct Spectrum {
    /// Negative if there is no set at all.
    Worth best = -1;
    /// Sets worth best, best - 1, and so on.
    std::array<BigCount, most_within + 1> counts{};

    [[nodiscard]] bool empty() const noexcept { return best < 0; }

    /// Takes in the other's sets, each made `gain` heavier. Only counts up to `within` are kept, here and below.
    void add(const Spectrum& other, Worth gain, int within) {
        if (other.empty()) return;
        if (const Worth lead = other.best + gain - best; lead > 0) {
            for (int level = within; level >= 0; --level)
                counts[level] = level >= lead ? counts[level - lead] : BigCount();
            best += lead;
        }
        const Worth behind = best - other.best - gain;
        for (Worth level = behind; level <= within; ++level) counts[level] += other.counts[level - behind];
    }

    /// The sets of two graphs that share no conflict.
    [[nodiscard]] Spectrum times(const Spectrum& other, int within) const {
        if (empty() || other.empty()) return {};
        Spectrum product{best + other.best};
        for (int own = 0; own <= within; ++own) {
            for (int theirs = 0; own + theirs <= within; ++theirs)
                product.counts[own + theirs] += counts[own] * other.counts[theirs];
        }
        return product;
    }
};

/// The best sets of one graph, numbered from 0.
class Catalogue {
public:
    Catalogue() = default;
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;
    virtual ~Catalogue() = default;

    /// The result means nothing once the meter has stopped.
    virtual Vertices set_at(BigCount number, Meter& meter) = 0;
};

}  // namespace fewest::graph
