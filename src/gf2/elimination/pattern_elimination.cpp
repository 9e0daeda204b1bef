#include "gf2/elimination/pattern_elimination.hpp"

#include <array>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "gf2/census.hpp"
#include "gf2/elimination/tables.hpp"

namespace fewest::gf2 {
namespace {

// The buckets form a forest, and given a bucket's neighbours its subtree is independent of all else. A word's excess
// over the minimum is the sum of its buckets' losses. So the ways of a subtree, by excess, are counted once for each
// state of the neighbours that a light word reaches.
class BucketCounts {
public:
    BucketCounts(const Coset& coset, int within, Watch& watch)
        : coset_(&coset), within_(within), watch_(&watch), tables_(within) {}

    Ending count(std::uint64_t most_entries, Search& search, Series& total) {
        const Ending filled = tables_.fill(*coset_, most_entries, search);
        if (filled != Ending::finished) return filled;
        ways_.resize(tables_.buckets().size());
        if (const Ending reached = reach_states(search.watch()); reached != Ending::finished) return reached;
        std::size_t since_poll = 0;
        for (std::size_t turn = 0; turn < ways_.size(); ++turn) {
            for (auto& [index, entry] : ways_[turn]) {
                if (++since_poll % (1 + 1024 / (within_ + 1)) == 0 && search.over()) return Ending::stopped;
                entry.ways = ways_of(turn, index, entry.spare);
            }
        }
        total = unit_series(within_);
        for (const std::size_t root : roots_) total = product(total, ways_[root].at(0).ways, *watch_);
        return watch_->stopped() ? Ending::stopped : Ending::finished;
    }

    // Each bucket takes its share of the rank, picks its pattern's state by it, and deals the rest to its children.
    [[nodiscard]] Bits lightest(BigCount rank) const {
        std::vector<BigCount> ranks(ways_.size());
        const auto deal = [&](BigCount& rest, std::size_t turn, std::size_t index) {
            const BigCount& ways = ways_[turn].at(index).ways[0];
            ranks[turn] = rest % ways;
            rest /= ways;
        };
        for (const std::size_t root : roots_) deal(rank, root, 0);
        Bits states(words_for(ways_.size()));
        for (std::size_t turn = ways_.size(); turn-- > 0;) {
            std::size_t index = tables_.index_of(turn, states);
            const BigCount with_0 = tables_.loss(turn, index) == 0 ? ways_below(turn, index, 0)[0] : BigCount(0);
            if (ranks[turn] >= with_0) {
                ranks[turn] -= with_0;
                ++index;
                flip(states, tables_.buckets()[turn].patterns[0]);
            }
            for (const std::size_t child : tables_.buckets()[turn].children) {
                deal(ranks[turn], child, child_index(turn, index, child));
            }
        }
        return tables_.choice_of(states);
    }

    // A position's patterns all lie in the bucket of the first of them to go, whose states then decide it.
    [[nodiscard]] std::vector<double> shares() const {
        const std::vector<std::map<std::size_t, double>> chances = chances_of_states();
        const auto length = static_cast<std::size_t>(coset_->length());
        std::vector<std::size_t> turn_of(length, ways_.size());
        std::vector<std::size_t> masks(length);
        std::vector<double> shares(length);
        for (std::size_t first = 0; first < ways_.size(); first += 64) {
            std::vector<Bits> choices;
            for (std::size_t turn = first; turn < std::min(ways_.size(), first + 64); ++turn) {
                choices.push_back(tables_.choice_of(unit_vector(ways_.size(), tables_.buckets()[turn].patterns[0])));
            }
            std::size_t position = 0;
            coset_->visit(choices, [&](const Stretch& stretch) {
                for (std::size_t index = 0; index < stretch.vectors.size(); ++index, ++position) {
                    shares[position] = stretch.labels[index] & 1U;
                    for_each_one(stretch.vectors.subspan(index, 1), [&](std::size_t lane) {
                        turn_of[position] = std::min(turn_of[position], first + lane);
                        const std::size_t pattern = tables_.buckets()[first + lane].patterns[0];
                        masks[position] |= tables_.buckets()[turn_of[position]].index_bit(pattern);
                    });
                }
                return true;
            });
        }
        for (std::size_t position = 0; position < length; ++position) {
            if (turn_of[position] == ways_.size() || (position % 64 == 0 ? watch_->poll() : watch_->stopped()))
                continue;
            std::array<double, 2> sums{};
            for (const auto& [index, chance] : chances[turn_of[position]])
                sums[parity(index & masks[position])] += chance;
            shares[position] = sums[shares[position] == 0] / (sums[0] + sums[1]);
        }
        return shares;
    }

private:
    struct Entry {
        // The most excess that is left for this subtree. `ways` goes that far.
        int spare = 0;
        Series ways{};
    };

    [[nodiscard]] std::size_t child_index(std::size_t turn, std::size_t index, std::size_t child) const {
        const std::vector<std::size_t>& patterns = tables_.buckets()[child].patterns;
        std::size_t own = 0;
        for (std::size_t place = 1; place < patterns.size(); ++place) {
            if ((index & tables_.buckets()[turn].index_bit(patterns[place])) != 0) own |= std::size_t{1} << place;
        }
        return own;
    }

    // The pass back: for each bucket, the share of the lightest words that have each state of its patterns.
    [[nodiscard]] std::vector<std::map<std::size_t, double>> chances_of_states() const {
        std::vector<std::map<std::size_t, double>> chances(ways_.size());
        for (const std::size_t root : roots_) chances[root][0] = 1;
        for (std::size_t turn = ways_.size(); turn-- > 0 && !watch_->poll();) {
            for (const auto& [even, chance] : std::exchange(chances[turn], {})) {
                for (const std::size_t index : {even, even + 1}) {
                    if (tables_.loss(turn, index) > 0) continue;
                    const double own = chance * share_of(ways_below(turn, index, 0)[0], ways_[turn].at(even).ways[0]);
                    chances[turn][index] = own;
                    for (const std::size_t child : tables_.buckets()[turn].children) {
                        chances[child][child_index(turn, index, child)] += own;
                    }
                }
            }
        }
        return chances;
    }

    Ending reach_states(Watch& watch) {
        // A node of the map, and counts of up to a bit a pattern.
        const std::uint64_t bytes_an_entry = 96 + std::uint64_t{within_ + 1U} * (48 + ways_.size() / 8);
        std::uint64_t entries = 0;
        for (std::size_t turn = ways_.size(); turn-- > 0;) {
            if (tables_.buckets()[turn].patterns.size() == 1) {
                roots_.push_back(turn);
                ways_[turn][0].spare = within_;
            }
            for (const auto& [even, entry] : ways_[turn]) {
                if (++entries * bytes_an_entry > watch.memory_limit() / 2) return Ending::out_of_memory;
                if (entries % 1024 == 0 && watch.poll()) return Ending::stopped;
                for (const std::size_t index : {even, even + 1}) {
                    const int spare = entry.spare - tables_.loss(turn, index);
                    if (spare < 0) continue;
                    for (const std::size_t child : tables_.buckets()[turn].children) {
                        int& known = ways_[child][child_index(turn, index, child)].spare;
                        known = std::max(known, spare);
                    }
                }
            }
        }
        return Ending::finished;
    }

    [[nodiscard]] Series ways_below(std::size_t turn, std::size_t index, int spare) const {
        Series ways = unit_series(spare);
        for (const std::size_t child : tables_.buckets()[turn].children) {
            ways = product(ways, ways_[child].at(child_index(turn, index, child)).ways, *watch_);
        }
        return ways;
    }

    [[nodiscard]] Series ways_of(std::size_t turn, std::size_t even, int spare) const {
        Series ways(spare + 1);
        for (const std::size_t index : {even, even + 1}) {
            const int loss = tables_.loss(turn, index);
            if (loss > spare) continue;
            const Series below = ways_below(turn, index, spare - loss);
            for (int excess = loss; excess <= spare; ++excess) ways[excess] += below[excess - loss];
        }
        return ways;
    }

    const Coset* coset_;
    int within_;
    Watch* watch_;
    EliminationTables tables_;
    std::vector<std::size_t> roots_;
    // For each bucket, by the index of its entry with bit 0 clear.
    std::vector<std::map<std::size_t, Entry>> ways_;
};

}  // namespace

Ending eliminate_patterns(const Coset& coset, std::uint64_t most_entries, Search& search) {
    EliminationTables tables;
    const Ending filled = search.over() ? Ending::stopped : tables.fill(coset, most_entries, search);
    if (filled != Ending::finished) return search.ending(filled);
    // The last pattern eliminated depends on none, and each other one only on later ones.
    Bits states(words_for(coset.dimension()));
    for (std::size_t turn = tables.buckets().size(); turn-- > 0;) {
        if (tables.loss(turn, tables.index_of(turn, states)) > 0) flip(states, tables.buckets()[turn].patterns[0]);
    }
    const Bits choice = tables.choice_of(states);
    search.offer(coset.weigh(choice), choice);
    search.prove_all();
    return Ending::finished;
}

Ending count_by_elimination(const Coset& coset, std::uint64_t most_entries, Census& census, Watch& watch) {
    Standing unsettled{.weight = 1};
    Search search(unsettled, watch);
    const auto counts = std::make_shared<BucketCounts>(coset, census.within, watch);
    const Ending ending = counts->count(most_entries, search, census.counts);
    if (ending != Ending::finished) return ending;
    ensure(coset.weigh(counts->lightest(0)) == census.minimum, "two methods that disagree on the minimum");
    census.lightest = [counts](const BigCount& rank) { return counts->lightest(rank); };
    census.shares = [counts] { return counts->shares(); };
    return Ending::finished;
}

}  // namespace fewest::gf2
