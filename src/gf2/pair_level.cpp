#include "gf2/pair_level.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <vector>

namespace fewest::gf2 {
namespace {

// A task pairs up to this many keys of one class with as many of the other, in about a millisecond.
constexpr std::size_t keys_a_task = 1024;

std::size_t chunks_of(std::span<const Key> keys) { return (keys.size() + keys_a_task - 1) / keys_a_task; }

std::span<const Key> chunk_of(std::span<const Key> keys, std::size_t index) {
    return keys.subspan(index * keys_a_task, std::min(keys_a_task, keys.size() - index * keys_a_task));
}

// The hot loop: the first word from `next` on that passes a coarse sieve, or `end`.
[[gnu::noinline]] const Word* next_suspect(Word fixed, const Word* next, const Word* end, Sieve::Coarse low,
                                           Sieve::Coarse high) {
    for (; next != end; ++next) {
        const Word keys = fixed ^ *next;
        if (low(static_cast<Key>(keys)) || high(static_cast<Key>(keys >> 32U))) break;
    }
    return next;
}

}  // namespace

class PairLevel::Worker {
public:
    Worker(const PairLevel& level, const std::array<Sieve, 2>& sieves, Search& search)
        : level_(&level), sieves_(&sieves), search_(&search) {}

    // Goes through every key of the first class with every key of the second. Returns false if the search is over.
    bool cross(const std::array<std::span<const Key>, 2>& keys) {
        const std::size_t inner = keys[0].size() > keys[1].size() ? 0 : 1;
        const std::size_t outer = 1 - inner;
        images_.resize(keys[inner].size());
        for (std::size_t index = 0; index < images_.size(); ++index) {
            images_[index] = level_->maps_[inner]->to_other_keys(keys[inner][index]);
        }
        const Word* end = images_.data() + images_.size();
        std::array<Key, 2> own{};
        for (const Key key : keys[outer]) {
            own[outer] = key;
            const Word fixed = level_->maps_[outer]->to_other_keys(key);
            for (const Word* next = images_.data();
                 (next = next_suspect(fixed, next, end, (*sieves_)[0].coarse(), (*sieves_)[1].coarse())) != end;
                 ++next) {
                own[inner] = keys[inner][next - images_.data()];
                examine(own, {static_cast<Key>(fixed ^ *next), static_cast<Key>((fixed ^ *next) >> 32U)});
                if (!keep_going(0)) return false;
            }
        }
        return keep_going(keys[0].size() * keys[1].size());
    }

private:
    void examine(const std::array<Key, 2>& own, const std::array<Key, 2>& other) {
        const bool first_passes = (*sieves_)[0].passes(other[0]);
        if (!first_passes && !(*sieves_)[1].passes(other[1])) return;
        // The class that did not pass is likely to be the heavier, and to settle the matter alone.
        const std::size_t heavy = first_passes ? 1 : 0;
        const LightList& light = *level_->other_[1 - heavy];
        const std::int64_t light_bound = light.floor() + (std::int64_t{light.lightest()} << level_->shift_);
        std::int64_t weight = weigh(*level_->other_[heavy], other[heavy]);
        if (level_->own_weight_ + weight + light_bound >= search_->target()) return;
        weight += weigh(light, other[1 - heavy]);
        if (level_->own_weight_ + weight >= search_->target()) return;
        weight += weigh(*level_->own_[0], own[0]) + weigh(*level_->own_[1], own[1]);
        const Word choice = level_->maps_[0]->to_choice(own[0]) ^ level_->maps_[1]->to_choice(own[1]);
        search_->offer(weight, {&choice, 1});
    }

    std::int64_t weigh(const LightList& list, Key key) {
        work_since_poll_ += list.weigher().work();
        return list.weigher()(key);
    }

    bool keep_going(std::size_t work) {
        work_since_poll_ += work;
        if (work_since_poll_ < keys_a_task * keys_a_task) return true;
        work_since_poll_ = 0;
        return !search_->over();
    }

    const PairLevel* level_;
    const std::array<Sieve, 2>* sieves_;
    Search* search_;
    std::vector<Word> images_;
    std::size_t work_since_poll_ = 0;
};

PairLevel::PairLevel(const Pairing& pairing, std::span<const LightList> lists, int first, int level, int shift)
    : maps_{&pairing[first], &pairing[first + 1]},
      own_{&lists[first], &lists[first + 1]},
      other_{&lists[2 - first], &lists[3 - first]},
      level_(level),
      shift_(shift),
      own_weight_(own_[0]->floor() + own_[1]->floor() + (std::int64_t{level} << shift)) {
    for (int split = own_[0]->lightest(); split <= level - own_[1]->lightest(); ++split) {
        const std::uint64_t pairs = std::uint64_t{(*own_[0])[split].size()} * (*own_[1])[level - split].size();
        candidates_ += std::min(pairs, std::numeric_limits<std::uint64_t>::max() - candidates_);
    }
}

std::array<Sieve, 2> PairLevel::make_sieves(std::int64_t target, std::uint64_t bytes) const {
    const auto needed =
        static_cast<int>((target - 1 - own_weight_ - other_[0]->floor() - other_[1]->floor()) >> shift_) + 1;
    // Entering a key costs about a quarter of weighing a word, and must not hold up the next poll.
    std::uint64_t fewest_keys = std::min<std::uint64_t>(4 * candidates_, 1U << 23U);
    int best_split = -1;
    for (int split = other_[0]->lightest(); split <= other_[0]->depth(); ++split) {
        const std::uint64_t keys = other_[0]->count_below(split) + other_[1]->count_below(needed - split);
        if (keys >= fewest_keys || !other_[1]->covers(needed - split - 1)) continue;
        fewest_keys = keys;
        best_split = split;
    }
    if (best_split < 0 || 2 * Sieve::bytes_for(fewest_keys) > bytes) return {};
    return {Sieve(*other_[0], best_split), Sieve(*other_[1], needed - best_split)};
}

bool PairLevel::search(std::uint64_t sieve_bytes, Search& search) const {
    if (candidates_ == 0) return true;
    const std::array<Sieve, 2> sieves = make_sieves(search.target(), sieve_bytes);
    const auto workers = std::clamp<std::uint64_t>(candidates_ >> 16U, 1, search.watch().threads());
    std::atomic<std::uint64_t> next_task = 0;
    std::atomic<bool> cut_short = false;
    search.watch().run_workers(static_cast<int>(workers), [&](int) {
        Worker worker(*this, sieves, search);
        // Tasks are numbered through the splits of the level, and each worker's numbers only rise.
        std::uint64_t task = next_task++;
        std::uint64_t first_task = 0;
        for (int split = own_[0]->lightest(); split <= level_ - own_[1]->lightest(); ++split) {
            const std::span<const Key> first = (*own_[0])[split];
            const std::span<const Key> second = (*own_[1])[level_ - split];
            const std::uint64_t end_task = first_task + std::uint64_t{chunks_of(first)} * chunks_of(second);
            for (; task < end_task; task = next_task++) {
                const std::uint64_t index = task - first_task;
                if (worker.cross(
                        {chunk_of(first, index / chunks_of(second)), chunk_of(second, index % chunks_of(second))})) {
                    continue;
                }
                cut_short = true;
                return;
            }
            first_task = end_task;
        }
    });
    return !cut_short;
}

}  // namespace fewest::gf2
