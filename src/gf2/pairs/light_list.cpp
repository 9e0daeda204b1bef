#include "gf2/pairs/light_list.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

#include "core/random.hpp"
#include "gf2/transform.hpp"

namespace fewest::gf2 {

// On a scrambled board the search reaches 2.7 standard deviations below the mean at rank 16, and 3.9 at rank 32.
// The sieves can use a little more.
LightList::LightList(Tally tally, std::int64_t origin, int shift)
    : tally_(std::move(tally)),
      weigher_(tally_),
      origin_(origin),
      shift_(shift),
      level_count_(level_of(tally_.ceiling()) + 1),
      share_(1.0 / (1U << (3 * rank() / 8))) {}

// The depth that holds about the wanted share of the keys, from a sample. A poor estimate costs only time.
int LightList::estimate_depth(Search& search) const {
    if (share_ >= 1) return level_count_;
    constexpr int samples_below = 32;
    Random random(1);
    std::vector<int> levels(static_cast<std::size_t>(samples_below / share_) + 1);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (index % 256 == 255 && search.over()) return 0;
        levels[index] = level_of(weigher_(static_cast<Key>(random.next())));
    }
    std::nth_element(levels.begin(), levels.begin() + samples_below, levels.end());
    return levels[samples_below] + 1;
}

bool LightList::deepen(int enough, std::uint64_t room, Search& search) {
    const int old_depth = depth();
    const int wanted = std::clamp(std::min(estimate_depth(search), enough), old_depth + 1, level_count_);
    share_ = std::min(1.0, 8 * share_);
    buckets_.resize(wanted);

    std::mutex mutex;
    std::uint64_t added = 0;
    const std::int64_t old_limit = weight_at(old_depth);
    std::atomic<std::int64_t> limit = weight_at(depth());
    const auto take = [&](std::span<const Weighed> light) {
        const std::lock_guard lock(mutex);
        const std::int64_t new_limit = limit;
        for (const Weighed& entry : light) {
            if (entry.weight < old_limit || entry.weight >= new_limit) continue;
            buckets_[level_of(entry.weight)].push_back(static_cast<Key>(entry.choice));
            ++added;
        }
        // A level is listed whole or not at all.
        for (; added * bytes_a_key > room; buckets_.pop_back()) added -= buckets_.back().size();
        limit = depth() > old_depth ? weight_at(depth()) : origin_;
    };
    if (!scan_weights(tally_, {[&] { return limit.load(); }, take}, search)) buckets_.resize(old_depth);

    for (int level = old_depth; level < depth(); ++level) counts_.push_back(counts_.back() + buckets_[level].size());
    while (lightest_ < depth() && buckets_[lightest_].empty()) ++lightest_;
    return depth() > old_depth;
}

const Sieve& LightList::sieve_up_to(int level) {
    level = std::min(level, depth() - 1);
    // Rounding the number of keys up to a power of two keeps the sieves few.
    const std::uint64_t most_keys = std::bit_ceil(count_up_to(level));
    const auto known = sieves_.lower_bound(level);
    if (known != sieves_.end() && count_up_to(known->first) <= most_keys) return known->second;
    while (level + 1 < depth() && count_up_to(level + 1) <= most_keys) ++level;
    Sieve& sieve = sieves_.try_emplace(level, most_keys).first->second;
    for (int lower = lightest_; lower <= level; ++lower) {
        for (const Key key : buckets_[lower]) sieve.add(key);
    }
    return sieve;
}

}  // namespace fewest::gf2
