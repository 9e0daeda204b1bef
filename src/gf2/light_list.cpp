#include "gf2/light_list.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

#include "core/random.hpp"
#include "gf2/transform.hpp"

namespace fewest::gf2 {

// On a scrambled board the search reaches about 2 standard deviations below the mean at rank 16, and 2.8 at rank 32.
LightList::LightList(Tally tally, int shift)
    : tally_(std::move(tally)),
      weigher_(tally_),
      floor_(tally_.floor()),
      shift_(shift),
      level_count_(level_of(tally_.ceiling()) + 1),
      share_(1.0 / (1U << (rank() / 4))) {}

// The depth that holds about this share of the keys, from a sample. A poor estimate costs only time.
int LightList::estimate_depth(double share, Search& search) const {
    if (share >= 1) return level_count_;
    constexpr int samples_below = 32;
    Random random(1);
    std::vector<int> levels(static_cast<std::size_t>(samples_below / share) + 1);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (index % 256 == 255 && search.over()) return 0;
        levels[index] = level_of(weigher_(static_cast<Key>(random.next())));
    }
    std::nth_element(levels.begin(), levels.begin() + samples_below, levels.end());
    return levels[samples_below] + 1;
}

bool LightList::deepen(int enough, std::uint64_t room, Search& search) {
    const int old_depth = depth();
    const int wanted = std::clamp(std::min(estimate_depth(share_, search), enough), old_depth + 1, level_count_);
    share_ = std::min(1.0, 4 * share_);
    buckets_.resize(wanted);

    std::mutex mutex;
    std::uint64_t added = 0;
    const auto weight_at_depth = [&] { return floor_ + (std::int64_t{depth()} << shift_); };
    const std::int64_t old_limit = floor_ + (std::int64_t{old_depth} << shift_);
    std::atomic<std::int64_t> limit = weight_at_depth();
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
        limit = depth() > old_depth ? weight_at_depth() : floor_;
    };
    if (!scan_weights(tally_, {[&] { return limit.load(); }, take}, search)) buckets_.resize(old_depth);

    for (int level = old_depth; level < depth(); ++level) counts_.push_back(counts_.back() + buckets_[level].size());
    while (lightest_ < depth() && buckets_[lightest_].empty()) ++lightest_;
    return depth() > old_depth;
}

}  // namespace fewest::gf2
