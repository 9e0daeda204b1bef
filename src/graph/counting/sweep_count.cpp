#include "graph/counting/sweep_count.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/ensure.hpp"
#include "graph/strips/front.hpp"

namespace fewest::graph {
namespace {

// The counts of a whole front in one array: for each partial set and level, `limbs_` words with the lowest first.
// A big integer for each would spend its time allocating.
class FrontCounts {
public:
    explicit FrontCounts(int within) : within_(within) {}

    /// The levels that the next step needs: no set is worth less than nothing.
    [[nodiscard]] std::size_t levels_for(const Front& front, int weight) const {
        Worth deepest = 0;
        for (std::size_t index = 0; index < front.size() && levels_ <= static_cast<std::size_t>(within_); ++index) {
            deepest = std::max(deepest, front.worth(index) + weight);
        }
        return std::max(levels_, static_cast<std::size_t>(std::min<Worth>(deepest, within_)) + 1);
    }
    [[nodiscard]] std::size_t limbs() const { return limbs_; }

    void advance(Front& front, int vertex, std::size_t levels) {
        make_room(front.size(), levels);
        const std::size_t stride = levels_ * limbs_;
        next_.resize(std::max(next_.size(), 2 * front.size() * stride));
        front.advance(vertex, [&](Front::Arc arc) {
            const Word* const from = &counts_[arc.from * stride];
            Word* const to = &next_[arc.to * stride];
            if (arc.is_first) {
                for (std::size_t word = 0; word < stride; ++word) to[word] = from[word];
                return;
            }
            const std::size_t apart =
                static_cast<std::size_t>(std::min<Worth>(std::abs(arc.lead), static_cast<Worth>(levels_))) * limbs_;
            if (arc.lead > 0) {
                std::copy_backward(to, to + stride - apart, to + stride);
                std::fill_n(to, apart, 0);
            }
            const std::size_t behind = arc.lead < 0 ? apart : 0;
            add(from, to + behind, stride - behind);
        });
        counts_.swap(next_);
    }

    [[nodiscard]] std::vector<BigCount> of_first() const {
        std::vector<BigCount> counts(levels_);
        for (std::size_t word = levels_ * limbs_; word-- > 0;) {
            counts[word / limbs_] = (counts[word / limbs_] << word_bits) + counts_[word];
        }
        return counts;
    }

private:
    // No top limb carries, so the levels can be added as one number.
    static void add(const Word* from, Word* to, std::size_t words) {
        Word carry = 0;
        for (std::size_t word = 0; word < words; ++word) {
            const Word partial = from[word] + carry;
            to[word] += partial;
            carry = static_cast<Word>(partial < carry || to[word] < partial);
        }
    }

    // At most two arcs from each partial set arrive anywhere, which the top limbs must have room for.
    void make_room(std::size_t partials, std::size_t levels) {
        Word tops = 0;
        for (std::size_t count = 1; count <= partials * levels_; ++count) tops |= counts_[count * limbs_ - 1];
        const bool has_room = std::countl_zero(tops) > word_bits - std::countl_zero(Word{2 * partials});
        if (has_room && levels == levels_) return;
        const std::size_t limbs = has_room ? limbs_ : limbs_ + 1;
        next_.assign(partials * levels * limbs, 0);
        for (std::size_t partial = 0; partial < partials; ++partial) {
            const Word* from = &counts_[partial * levels_ * limbs_];
            for (std::size_t level = 0; level < levels_; ++level) {
                Word* const to = &next_[(partial * levels + level) * limbs];
                for (std::size_t limb = 0; limb < limbs_; ++limb) to[limb] = *from++;
            }
        }
        counts_.swap(next_);
        levels_ = levels;
        limbs_ = limbs;
    }

    int within_;
    std::size_t levels_ = 1;
    std::size_t limbs_ = 1;
    std::vector<Word> counts_{1};
    std::vector<Word> next_;
};

class PathCatalogue final : public Catalogue {
public:
    // Goes back from the end, and keeps the nodes that lead there.
    PathCatalogue(Diagram::ByNode<Diagram::Node> layers, Vertices origins, Meter& meter)
        : origins_(std::move(origins)), forks_(layers.size()) {
        std::vector<std::uint32_t> kept_as{Diagram::dead, Diagram::root};
        std::vector<BigCount> ways{0, 1};
        std::uint64_t bytes = 0;
        for (std::size_t layer = layers.size(); layer-- > 0;) {
            if (!meter.afford(bytes) || meter.spend(std::ssize(layers[layer]))) return;
            std::vector<std::uint32_t> now_kept_as;
            std::vector<BigCount> now_ways{0};
            forks_[layer].emplace_back();
            for (const Diagram::Node old : std::exchange(layers[layer], {})) {
                const Diagram::Node node{kept_as[old.leave], kept_as[old.take]};
                const bool leads_on = node.leave != Diagram::dead || node.take != Diagram::dead;
                now_kept_as.push_back(leads_on ? static_cast<std::uint32_t>(now_ways.size()) : Diagram::dead);
                if (!leads_on) continue;
                now_ways.push_back(ways[node.leave] + ways[node.take]);
                const bool can_take = node.take != Diagram::dead;
                forks_[layer].push_back({node, can_take ? share_of(ways[node.take], now_ways.back()) : 0,
                                         can_take ? ways[node.leave] : BigCount()});
            }
            bytes += 2 * sizeof(Fork) * forks_[layer].size();
            kept_as = std::move(now_kept_as);
            ways = std::move(now_ways);
        }
    }

    Vertices set_at(BigCount number, Meter& meter) override {
        meter.spend(4 * std::ssize(forks_));
        Vertices set;
        std::uint32_t node = Diagram::root;
        for (std::size_t layer = 0; layer < forks_.size(); ++layer) {
            const Fork& fork = forks_[layer][node];
            node = fork.arcs.leave;
            if (fork.arcs.take == Diagram::dead || number < fork.ways_leaving) continue;
            number -= fork.ways_leaving;
            set.push_back(origins_[layer]);
            node = fork.arcs.take;
        }
        return set;
    }

    std::vector<double> shares(Meter& meter) override {
        std::vector<double> shares(forks_.size(), 0);
        std::vector<double> passing{0, 1};
        for (std::size_t layer = 0; layer < forks_.size() && !meter.spend(std::ssize(passing)); ++layer) {
            std::vector<double> below(layer + 1 < forks_.size() ? forks_[layer + 1].size() : 2, 0);
            for (std::size_t node = Diagram::root; node < passing.size(); ++node) {
                const Fork& fork = forks_[layer][node];
                const double taking = passing[node] * fork.share_taking;
                shares[origins_[layer]] += taking;
                below[fork.arcs.take] += taking;
                below[fork.arcs.leave] += passing[node] - taking;
            }
            passing = std::move(below);
        }
        return shares;
    }

private:
    struct Fork {
        Diagram::Node arcs;
        double share_taking = 0;
        // Only where there is a choice.
        BigCount ways_leaving;
    };

    Vertices origins_;
    Diagram::ByNode<Fork> forks_;
};

}  // namespace

Ending count_by_sweep(const Graph& graph, const Strips& strips, Worth optimum, int within, std::int64_t work,
                      Spectrum& spectrum, Meter& meter) {
    Front front(graph, strips, optimum - within);
    FrontCounts counts(within);
    const std::uint64_t memory = meter.watch().memory_limit();
    const auto strip_bytes = static_cast<std::uint64_t>(strips.nodes() * Strips::bytes_per_node);
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const std::size_t levels = counts.levels_for(front, graph.weight(vertex));
        const std::uint64_t words = std::uint64_t{front.size()} * levels * counts.limbs();
        const std::uint64_t bytes = front.size() * front.bytes_per_partial() + 4 * sizeof(Word) * words;
        if (strip_bytes + bytes > memory || front.size() > 1U << 30U) return Ending::out_of_memory;
        const auto step = front.work() + static_cast<std::int64_t>(words);
        if (meter.spend(step)) return Ending::stopped;
        // The front narrows towards the end, so half of the remaining steps are reckoned with.
        if (work -= step; step * ((graph.size() - vertex) / 2) > work) return Ending::paused;
        counts.advance(front, vertex, levels);
    }
    ensure(front.size() == 1, "a count that lost the best solution");
    spectrum = {front.worth(0), counts.of_first()};
    return Ending::finished;
}

std::unique_ptr<Catalogue> catalogue_by_sweep(const Graph& graph, const Strips& strips, Worth optimum, Vertices origins,
                                              Meter& meter) {
    Front front(graph, strips, optimum);
    Diagram::ByNode<Diagram::Node> layers(graph.size());
    std::uint64_t bytes = 0;
    std::vector<Worth> worths;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        bytes += sizeof(Diagram::Node) * front.size();
        if (meter.spend(front.work()) || !meter.afford(bytes + front.size() * front.bytes_per_partial()))
            return nullptr;
        worths.clear();
        for (std::size_t index = 0; index < front.size(); ++index) worths.push_back(front.worth(index));
        // Partial set i is node i + 1.
        std::vector<Diagram::Node>& nodes = layers[vertex];
        nodes.resize(front.size() + 1);
        front.advance(vertex, [&](Front::Arc arc) {
            (arc.takes ? nodes[arc.from + 1].take : nodes[arc.from + 1].leave) = arc.to + 1;
        });
        const auto drop_if_beaten = [&](std::uint32_t& node, Worth worth) {
            if (node != Diagram::dead && front.worth(node - 1) > worth) node = Diagram::dead;
        };
        for (std::size_t index = 0; index < worths.size(); ++index) {
            drop_if_beaten(nodes[index + 1].leave, worths[index]);
            drop_if_beaten(nodes[index + 1].take, worths[index] + graph.weight(vertex));
        }
    }
    auto catalogue = std::make_unique<PathCatalogue>(std::move(layers), std::move(origins), meter);
    return meter.stopped() ? nullptr : std::move(catalogue);
}

}  // namespace fewest::graph
