#include "gf2/pairs/crossing.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <vector>

namespace fewest::gf2 {
namespace {

std::uint64_t chunks_of(std::span<const Key> keys, std::size_t chunk) { return (keys.size() + chunk - 1) / chunk; }

std::span<const Key> chunk_of(std::span<const Key> keys, std::uint64_t index, std::size_t chunk) {
    const auto rest = keys.subspan(static_cast<std::size_t>(index) * chunk);
    return rest.first(std::min(chunk, rest.size()));
}

// One side of a task. The side with fewer keys has each of them once for every unseen choice.
class Side {
public:
    struct Entry {
        Key key;
        std::size_t unseen;
        // What it adds to the keys of the other two classes.
        std::array<Key, 2> images;
    };

    void assign(const Crossing& crossing, std::size_t own, std::span<const Key> keys, std::size_t unseen_count) {
        const ClassPair& pair = *crossing.pair;
        own_ = own;
        entries_.clear();
        for (const Key listed : keys) {
            const Key key = crossing.images[own] != nullptr ? (*crossing.images[own])(listed) : listed;
            const std::array images{pair.to_other_key[own][0](key), pair.to_other_key[own][1](key)};
            for (std::size_t unseen = 0; unseen < unseen_count; ++unseen) {
                const std::array<Key, 2>& extra = pair.other_keys_of_unseen[unseen];
                entries_.push_back({key, unseen, {images[0] ^ extra[0], images[1] ^ extra[1]}});
            }
        }
    }

    // Sorts the entries into 2^bits groups, by the stretch of the sieve that their image in one other class falls in.
    void group(const Sieve& sieve, std::size_t other, unsigned bits) {
        const auto group_of = [&](const Entry& entry) {
            return sieve.word_of(tag_of(entry.images[other])) >> (sieve.word_bits() - bits);
        };
        starts_.assign((std::size_t{1} << bits) + 2, 0);
        for (const Entry& entry : entries_) ++starts_[group_of(entry) + 2];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        sorted_.resize(entries_.size());
        tags_.resize(entries_.size() + Sieve::padding);
        for (const Entry& entry : entries_) {
            const std::size_t place = starts_[group_of(entry) + 1]++;
            sorted_[place] = entry;
            tags_[place] = tag_of(entry.images[other]);
        }
    }

    [[nodiscard]] std::size_t own() const { return own_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] std::span<const Tag> tags(std::size_t group) const {
        return {&tags_[starts_[group]], starts_[group + 1] - starts_[group]};
    }
    [[nodiscard]] const Entry& entry(std::size_t group, std::size_t index) const {
        return sorted_[starts_[group] + index];
    }

private:
    std::size_t own_ = 0;
    std::vector<Entry> entries_;
    std::vector<Entry> sorted_;
    std::vector<Tag> tags_;
    std::vector<std::size_t> starts_;
};

class Crosser {
public:
    Crosser(const Pairing& pairing, std::span<const LightList> lists, Search& search)
        : pairing_(&pairing), lists_(lists), search_(&search) {}

    Ending run(const Crossing& crossing, const std::array<std::span<const Key>, 2>& keys) {
        if (crossing.is_void) return Ending::finished;
        crossing_ = &crossing;
        const std::size_t inner = keys[0].size() > keys[1].size() ? 0 : 1;
        inner_.assign(crossing, inner, keys[inner], 1);
        outer_.assign(crossing, 1 - inner, keys[1 - inner], crossing.pair->unseen.size());
        if (crossing.sieves[0] == nullptr && crossing.sieves[1] == nullptr) return weigh_all();
        for (const std::size_t other : {0, 1}) {
            if (crossing.sieves[other] != nullptr && sift_all(other) != Ending::finished) return Ending::stopped;
        }
        return Ending::finished;
    }

private:
    // Each key's columns in a third class are written out, so that a pair costs one count of bits.
    Ending weigh_all() {
        constexpr std::size_t rows_at_once = 128;
        const std::int64_t elsewhere = least(0) + least(1) + least(3);
        const Weigher& weigher = list(2).weigher();
        Bits states(weigher.first_states().size());
        for (std::span rest(outer_.entries()); !rest.empty();) {
            const auto outers = rest.first(std::min(rows_at_once, rest.size()));
            rest = rest.subspan(outers.size());
            Matrix changes(outers.size(), 64 * states.size());
            for (std::size_t row = 0; row < outers.size(); ++row)
                weigher.write_changes(outers[row].images[0], changes[row]);
            for (const Side::Entry& inner : inner_.entries()) {
                weigher.write_changes(inner.images[0], states);
                add(states, weigher.first_states());
                for (std::size_t row = 0; row < outers.size(); ++row) {
                    if (elsewhere + weigher.of_sum(states, changes[row]) < search_->target())
                        consider(outers[row], inner);
                }
                work_since_poll_ += weigher.work() + outers.size() * (states.size() + 16);
                if (must_stop()) return Ending::stopped;
            }
        }
        return Ending::finished;
    }

    // Groups g and h meet in stretch g + h of the sieve, so each stretch is brought into the cache just once.
    Ending sift_all(std::size_t other) {
        const Sieve& sieve = *crossing_->sieves[other];
        unsigned bits = 0;
        while (bits + stretch_bits() < sieve.word_bits() && inner_.entries().size() >> (bits + 1) >= keys_a_group() &&
               outer_.entries().size() >> bits > 0) {
            ++bits;
        }
        outer_.group(sieve, other, bits);
        inner_.group(sieve, other, bits);
        for (std::size_t stretch = 0; stretch >> bits == 0; ++stretch) {
            for (std::size_t group = 0; group >> bits == 0; ++group) {
                if (sift_groups(other, group, group ^ stretch) != Ending::finished) return Ending::stopped;
            }
        }
        return Ending::finished;
    }

    Ending sift_groups(std::size_t other, std::size_t outer_group, std::size_t inner_group) {
        constexpr std::size_t rows_at_once = 64;
        const Sieve& sieve = *crossing_->sieves[other];
        const std::span<const Tag> rows = outer_.tags(outer_group);
        const std::span<const Tag> columns = inner_.tags(inner_group);
        for (std::size_t first = 0; first < rows.size(); first += rows_at_once) {
            const std::span<const Tag> some = rows.subspan(first, std::min(rows_at_once, rows.size() - first));
            passed_.clear();
            sieve.sift(some, columns, passed_);
            // A loop without branches first, so that the second table's cache misses overlap too.
            std::size_t kept = 0;
            const auto outer = [&](std::uint32_t sum) -> auto& {
                return outer_.entry(outer_group, first + (sum >> 16U));
            };
            const auto inner = [&](std::uint32_t sum) -> auto& { return inner_.entry(inner_group, sum & 0xFFFFU); };
            for (const std::uint32_t sum : passed_) {
                passed_[kept] = sum;
                kept += sieve.confirms(outer(sum).images[other] ^ inner(sum).images[other]) ? 1 : 0;
            }
            for (std::size_t index = 0; index < kept; ++index) {
                consider(outer(passed_[index]), inner(passed_[index]));
                if (must_stop()) return Ending::stopped;
            }
            work_since_poll_ += some.size() * columns.size();
            if (must_stop()) return Ending::stopped;
        }
        return Ending::finished;
    }

    // By the pair's order of classes.
    [[nodiscard]] const LightList& list(std::size_t place) const { return lists_[crossing_->pair->classes[place]]; }
    [[nodiscard]] std::int64_t least(std::size_t place) const {
        return list(place).weight_at(crossing_->levels[place]);
    }

    void consider(const Side::Entry& outer, const Side::Entry& inner) {
        const ClassPair& pair = *crossing_->pair;
        const std::int64_t weight = least(0) + least(1) + weigh(list(2), outer.images[0] ^ inner.images[0]);
        if (weight + least(3) >= search_->target()) return;
        if (weight + weigh(list(3), outer.images[1] ^ inner.images[1]) >= search_->target()) return;

        // Where two classes overlap, a pair of keys may belong to no word, so the keys are taken from the choice again.
        Bits choice = pair.unseen[outer.unseen];
        pair.to_choice[outer_.own()].add_rows({&outer.key, 1}, choice);
        pair.to_choice[inner_.own()].add_rows({&inner.key, 1}, choice);
        std::int64_t whole = 0;
        for (int index = 0; index < class_count; ++index)
            whole += weigh(lists_[index], pairing_->key_of(choice, index));
        search_->offer(whole, choice);
    }

    std::int64_t weigh(const LightList& own, Key key) {
        work_since_poll_ += own.weigher().work() + 16;
        return own.weigher()(key);
    }

    bool must_stop() {
        if (work_since_poll_ < candidates_a_poll()) return false;
        work_since_poll_ = 0;
        return search_->over();
    }

    const Pairing* pairing_;
    std::span<const LightList> lists_;
    Search* search_;
    const Crossing* crossing_ = nullptr;
    Side outer_;
    Side inner_;
    std::vector<std::uint32_t> passed_;
    std::size_t work_since_poll_ = 0;
};

}  // namespace

CrossingTasks::CrossingTasks(std::span<const Crossing> crossings, std::size_t chunk, const Pairing& pairing,
                             std::span<const LightList> lists)
    : crossings_(crossings), chunk_(chunk), pairing_(&pairing), lists_(lists) {
    for (const Crossing& crossing : crossings) {
        firsts_.push_back(firsts_.back() + chunks_of(crossing.keys[0], chunk) * chunks_of(crossing.keys[1], chunk));
    }
}

std::function<Ending(std::uint64_t)> CrossingTasks::make_runner(Search& search) const {
    return [this, crosser = std::make_shared<Crosser>(*pairing_, lists_, search)](std::uint64_t task) {
        const auto first = std::upper_bound(firsts_.begin(), firsts_.end(), task) - 1;
        const Crossing& crossing = crossings_[first - firsts_.begin()];
        const std::uint64_t chunks = chunks_of(crossing.keys[1], chunk_);
        return crosser->run(crossing, {chunk_of(crossing.keys[0], (task - *first) / chunks, chunk_),
                                       chunk_of(crossing.keys[1], (task - *first) % chunks, chunk_)});
    };
}

}  // namespace fewest::gf2
