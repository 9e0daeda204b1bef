// How many independent sets have the best worth, and each of the next below it.
#pragma once

#include <algorithm>
#include <vector>

#include "core/big_count.hpp"
#include "graph/graph.hpp"

namespace fewest::graph {

struct Spectrum {
    /// Negative if there is no set at all.
    Worth best = -1;
    /// Sets worth best, best - 1, and so on. Those past the end are 0.
    std::vector<BigCount> counts{};

    [[nodiscard]] bool empty() const noexcept { return best < 0; }
    [[nodiscard]] BigCount at(Worth level) const { return level < std::ssize(counts) ? counts[level] : BigCount(); }
    /// Roughly, since later counts can be longer than the first.
    [[nodiscard]] std::uint64_t bytes() const noexcept { return 2 * sizeof(BigCount) * std::uint64_t{counts.size()}; }

    /// Takes in the other's sets, each made `gain` heavier. Only counts up to `within` are kept, here and below.
    void add(const Spectrum& other, Worth gain, int within) {
        if (other.empty()) return;
        if (const Worth lead = other.best + gain - best; lead > 0) {
            counts.resize(std::clamp<Worth>(within - lead + 1, 0, std::ssize(counts)));
            if (!counts.empty()) counts.insert(counts.begin(), lead, BigCount());
            best += lead;
        }
        const Worth behind = best - other.best - gain;
        const Worth end = std::min(behind + std::ssize(other.counts), Worth{within} + 1);
        if (behind < end && end > std::ssize(counts)) counts.resize(end);
        for (Worth level = behind; level < end; ++level) counts[level] += other.counts[level - behind];
    }

    /// The sets of two graphs that share no conflict. The result means nothing once the meter has stopped.
    [[nodiscard]] Spectrum times(const Spectrum& other, int within, Meter& meter) const {
        if (empty() || other.empty()) return {};
        const std::size_t size =
            std::min(counts.size() + other.counts.size() - 2, static_cast<std::size_t>(within)) + 1;
        Spectrum product{best + other.best, std::vector<BigCount>(size)};
        std::uint64_t bytes = 0;
        for (std::size_t own = 0; own < counts.size(); ++own) {
            if (counts[own].is_zero()) continue;
            for (std::size_t theirs = 0; theirs < std::min(other.counts.size(), size - own); ++theirs) {
                if (meter.spend(2 + limbs_of(counts[own]) * limbs_of(other.counts[theirs]))) return product;
                BigCount& count = product.counts[own + theirs];
                const std::int64_t before = limbs_of(count);
                count += counts[own] * other.counts[theirs];
                bytes += 16 * (limbs_of(count) - before);
            }
            if (!meter.afford(bytes)) break;
        }
        return product;
    }

private:
    static std::int64_t limbs_of(const BigCount& count) { return static_cast<std::int64_t>(count.backend().size()); }
};

/// part / whole, for a whole above 0, however long both are.
inline double share_of(const BigCount& part, const BigCount& whole) {
    const unsigned dropped = std::max<unsigned>(boost::multiprecision::msb(whole), 63) - 63;
    const auto top_of = [&](const BigCount& count) { return static_cast<std::uint64_t>(count >> dropped); };
    return static_cast<double>(top_of(part)) / static_cast<double>(top_of(whole));
}

/// The best sets of one graph, numbered from 0.
class Catalogue {
public:
    Catalogue() = default;
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;
    virtual ~Catalogue() = default;

    /// The result means nothing once the meter has stopped.
    virtual Vertices set_at(BigCount number, Meter& meter) = 0;
    /// For each vertex, the share of the sets that have it. The same holds of a stop.
    virtual std::vector<double> shares(Meter& meter) = 0;
};

}  // namespace fewest::graph
