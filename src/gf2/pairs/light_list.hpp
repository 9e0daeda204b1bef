// The lightest restrictions of a coset to one class, sorted into levels by weight.
//
// A restriction is named by its key: the choice, in the class's own coordinates. Its level is its weight less the
// class's origin, in units of 2^shift, rounded down. Units are larger than 1 only where weights spread so far that
// single weights would make too many, too small buckets.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "core/tunable.hpp"
#include "gf2/pairs/sieve.hpp"
#include "gf2/pairs/weigher.hpp"
#include "gf2/scan.hpp"
#include "gf2/search.hpp"
#include "gf2/symmetry/folding.hpp"
#include "gf2/tally.hpp"

namespace fewest::gf2 {

/// Halves the share of the keys that the first listing aims for, so many times.
inline Tunable<int> extra_rarity{0};

class LightList {
public:
    /// Starts with no level listed. No key may weigh less than `origin`. The tally must outlive the list.
    /// With a folding, keys are listed up to symmetry: each is in its level, or is one of the `images` of a key that
    /// is.
    LightList(const Tally& tally, std::int64_t origin, int shift, Folding folding = {},
              std::vector<AffineMap> images = {});

    [[nodiscard]] int rank() const noexcept { return tally_->dimension; }
    [[nodiscard]] const Weigher& weigher() const noexcept { return weigher_; }
    /// The least weight of a level.
    [[nodiscard]] std::int64_t weight_at(int level) const noexcept { return origin_ + (std::int64_t{level} << shift_); }

    /// Whether every key of this level, and so of each below it, is listed.
    [[nodiscard]] bool covers(int level) const noexcept { return level < depth() || depth() == level_count_; }
    /// No key has a lower level.
    [[nodiscard]] int lightest() const noexcept { return lightest_; }
    [[nodiscard]] std::int64_t least_weight() const noexcept { return std::max(floor_, weight_at(lightest_)); }
    /// Whether a level is known to have no key.
    [[nodiscard]] bool rules_out(int level) const noexcept { return covers(level) && (*this)[level].empty(); }
    /// The listed keys of a level, in an order that never changes. After a crash, one may be there twice.
    [[nodiscard]] std::span<const Key> operator[](int level) const noexcept {
        return level < depth() ? std::span(buckets_[level]) : std::span<const Key>();
    }
    /// With their images.
    [[nodiscard]] std::uint64_t count_up_to(int level) const noexcept {
        return (1 + images_.size()) * counts_[std::min(level + 1, depth())];
    }
    [[nodiscard]] std::uint64_t bytes() const noexcept { return bytes_a_key * counts_.back() + weigher_.bytes(); }

    /// Lists more levels, by one transform of the class: several times as many keys as before, but no level from
    /// `enough` on, and only as many as fit in `room` bytes. If it is stopped, the next call goes on from there.
    [[nodiscard]] Ending deepen(int enough, std::uint64_t room, Search& search);

    /// Adds the further levels of a class whose keys the map takes to this one's, each on its own level.
    void follow(const LightList& leader, const AffineMap& map);

    /// Lets through every key up to a covered level. It is made on first use, and lasts as long as the list.
    /// Null, if the watch stops first.
    [[nodiscard]] const Sieve* sieve_up_to(int level, Watch& watch);

    /// Writing is safe while workers deepen the list. Reading is for a new list.
    void write(tasks::Packer& packer) const;
    void read(tasks::Unpacker& unpacker);

private:
    /// The key with the slack of a growing vector, and its copies in a checkpoint.
    static constexpr std::uint64_t bytes_a_key = 32;

    using Buckets = std::vector<std::vector<Key>>;
    /// The next levels, while their transform is unfinished.
    struct Listing {
        ScanTasks tasks;
        mutable std::mutex mutex;
        Buckets buckets;
    };

    [[nodiscard]] int depth() const noexcept { return static_cast<int>(buckets_.size()); }
    [[nodiscard]] int level_of(std::int64_t weight) const noexcept {
        return static_cast<int>((weight - origin_) >> shift_);
    }
    [[nodiscard]] int estimate_depth(Search& search) const;
    [[nodiscard]] Ending fill(Listing& listing, std::uint64_t room, Search& search) const;
    void append(Buckets buckets);

    const Tally* tally_;
    Folding folding_;
    std::vector<AffineMap> images_;
    Weigher weigher_;
    std::int64_t floor_ = tally_->floor();
    std::int64_t origin_;
    int shift_;
    int level_count_;
    int lightest_ = 0;
    /// The next transform aims to list one key in 2^rarity.
    int rarity_;
    Buckets buckets_;
    /// The number of keys below each level.
    std::vector<std::uint64_t> counts_{0};
    std::unique_ptr<Listing> listing_;
    /// By the highest level that each lets through.
    std::map<int, Sieve> sieves_;
};

}  // namespace fewest::gf2
