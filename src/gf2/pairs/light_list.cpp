#include "gf2/pairs/light_list.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/ensure.hpp"
#include "core/random.hpp"

namespace fewest::gf2 {

namespace {

void write_buckets(const std::vector<std::vector<Key>>& buckets, tasks::Packer& packer) {
    packer.number(buckets.size());
    for (const std::vector<Key>& bucket : buckets) packer.numbers(bucket);
}

std::vector<std::vector<Key>> read_buckets(tasks::Unpacker& unpacker) {
    std::vector<std::vector<Key>> buckets(unpacker.length());
    for (std::vector<Key>& bucket : buckets) bucket = unpacker.numbers();
    return buckets;
}

}  // namespace

// On a scrambled board the search reaches 2.7 standard deviations below the mean at rank 16, 3.9 at rank 32 and 4.4 at
// rank 40. The sieves can use a little more. With symmetries it goes further, since a symmetric key can be far
// lighter than any other.
LightList::LightList(const Tally& tally, std::int64_t origin, int shift, Folding folding, std::vector<AffineMap> images)
    : tally_(&tally),
      folding_(std::move(folding)),
      images_(std::move(images)),
      weigher_(tally),
      origin_(origin),
      shift_(shift),
      level_count_(level_of(tally.ceiling()) + 1),
      rarity_(std::max(3 * rank() / 8, rank() / 2 - 4) - static_cast<int>(images_.size() + 1) / 4 + extra_rarity()) {}

// The depth that holds about the wanted share of the keys, from a sample. A poor estimate costs only time.
int LightList::estimate_depth(Search& search) const {
    if (rarity_ <= 0) return level_count_;
    constexpr std::size_t samples_below = 32;
    Random random(1);
    std::vector<std::size_t> samples_at(level_count_);
    for (std::size_t index = 0; index <= samples_below << rarity_; ++index) {
        if (index % 1024 == 1023 && search.over()) return 0;
        ++samples_at[level_of(weigher_(random.next()))];
    }
    int depth = 0;
    for (std::size_t below = 0; below <= samples_below; ++depth) below += samples_at[depth];
    return depth;
}

Ending LightList::deepen(int enough, std::uint64_t room, Search& search) {
    if (!listing_) {
        const int wanted = std::clamp(std::min(estimate_depth(search), enough), depth() + 1, level_count_);
        if (search.over()) return Ending::stopped;
        auto listing = std::make_unique<Listing>();
        listing->buckets.resize(wanted - depth());
        listing_ = std::move(listing);
    }
    if (fill(*listing_, room, search) != Ending::finished) return Ending::stopped;
    Buckets found = std::move(listing_->buckets);
    listing_.reset();
    if (found.empty()) return Ending::out_of_memory;
    rarity_ -= 3;
    append(std::move(found));
    return Ending::finished;
}

Ending LightList::fill(Listing& listing, std::uint64_t room, Search& search) const {
    Buckets& buckets = listing.buckets;
    std::uint64_t count = 0;
    for (const std::vector<Key>& bucket : buckets) count += bucket.size();
    const std::int64_t listed = weight_at(depth());
    const auto limit_of_buckets = [&] {
        return buckets.empty() ? origin_ : weight_at(depth() + static_cast<int>(buckets.size()));
    };
    std::atomic<std::int64_t> limit = limit_of_buckets();
    const auto take = [&](std::span<const Weighed> light) {
        const std::lock_guard lock(listing.mutex);
        const std::int64_t end = limit;
        for (const Weighed& entry : light) {
            if (entry.weight < listed || entry.weight >= end) continue;
            buckets[level_of(entry.weight) - depth()].push_back(entry.choice);
            ++count;
        }
        // A level is listed whole or not at all.
        for (; count * bytes_a_key > room; buckets.pop_back()) count -= buckets.back().size();
        limit = limit_of_buckets();
    };
    folding_.skip_images(rank(), listing.tasks.done);
    listing.tasks.session = search.journal().session();
    return scan_weights(*tally_, {[&] { return limit.load(); }, take}, search.watch(), listing.tasks);
}

void LightList::follow(const LightList& leader, const AffineMap& map) {
    ensure(origin_ == leader.origin_ && level_count_ == leader.level_count_, "a class whose image has other levels");
    Buckets images(leader.buckets_.begin() + depth(), leader.buckets_.end());
    for (std::vector<Key>& bucket : images) {
        for (Key& key : bucket) key = map(key);
    }
    append(std::move(images));
}

void LightList::append(Buckets buckets) {
    buckets_.reserve(buckets_.size() + buckets.size());
    counts_.reserve(counts_.size() + buckets.size());
    for (std::vector<Key>& bucket : buckets) {
        counts_.push_back(counts_.back() + bucket.size());
        buckets_.push_back(std::move(bucket));
    }
    while (lightest_ < depth() && buckets_[lightest_].empty()) ++lightest_;
}

void LightList::write(tasks::Packer& packer) const {
    write_buckets(buckets_, packer.number(rarity_));
    packer.number(listing_ != nullptr);
    if (!listing_) return;
    // The tasks come first: the keys of each were merged before it counted as done.
    listing_->tasks.done.write(packer);
    const std::lock_guard lock(listing_->mutex);
    write_buckets(listing_->buckets, packer);
}

void LightList::read(tasks::Unpacker& unpacker) {
    rarity_ = unpacker.number<int>();
    append(read_buckets(unpacker));
    if (!unpacker.number<bool>()) return;
    listing_ = std::make_unique<Listing>();
    listing_->tasks.done.read(unpacker);
    listing_->buckets = read_buckets(unpacker);
}

const Sieve* LightList::sieve_up_to(int level, Watch& watch) {
    level = std::min(level, depth() - 1);
    // Rounding the number of keys up to a power of two keeps the sieves few.
    const std::uint64_t most_keys = std::bit_ceil(count_up_to(level));
    const auto known = sieves_.lower_bound(level);
    if (known != sieves_.end() && count_up_to(known->first) <= most_keys) return &known->second;
    while (level + 1 < depth() && count_up_to(level + 1) <= most_keys) ++level;
    Sieve sieve(most_keys);
    std::uint64_t entered = 0;
    for (int lower = lightest_; lower <= level; ++lower) {
        for (const Key key : buckets_[lower]) {
            if (++entered % 16384 == 0 && watch.poll()) return nullptr;
            sieve.add(key);
            for (const AffineMap& image : images_) sieve.add(image(key));
        }
    }
    return &sieves_.try_emplace(level, std::move(sieve)).first->second;
}

}  // namespace fewest::gf2
