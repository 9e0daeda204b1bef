// The lightest restrictions of a coset to one class, sorted into levels by weight.
//
// A restriction is named by its key: the choice, in the class's own coordinates. It has level k if its weight is from
// floor + k * 2^shift up to the next level. Levels are wider than 1 only where weights spread so far that single
// weights would make too many, too small buckets.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gf2/search.hpp"
#include "gf2/tally.hpp"
#include "gf2/weigher.hpp"

namespace fewest::gf2 {

using Key = std::uint32_t;

class LightList {
public:
    /// Starts with no level listed. The tally has at most 32 dimensions.
    LightList(Tally tally, int shift);

    [[nodiscard]] int rank() const noexcept { return tally_.dimension; }
    [[nodiscard]] std::int64_t floor() const noexcept { return floor_; }
    [[nodiscard]] const Weigher& weigher() const noexcept { return weigher_; }

    /// Every key of every level below this one is listed.
    [[nodiscard]] int depth() const noexcept { return static_cast<int>(buckets_.size()); }
    [[nodiscard]] bool covers(int level) const noexcept { return level < depth() || depth() == level_count_; }
    /// No key has a lower level.
    [[nodiscard]] int lightest() const noexcept { return lightest_; }
    /// The keys of a covered level.
    [[nodiscard]] std::span<const Key> operator[](int level) const noexcept {
        return level >= 0 && level < depth() ? std::span(buckets_[level]) : std::span<const Key>();
    }
    /// The number of listed keys below a level.
    [[nodiscard]] std::uint64_t count_below(int level) const noexcept { return counts_[std::clamp(level, 0, depth())]; }
    [[nodiscard]] std::uint64_t bytes() const noexcept { return bytes_a_key * counts_.back(); }

    /// Lists more levels, by one transform of the class: several times as many keys as before, but no level from
    /// `enough` on, and only as many as fit in `room` bytes. Returns whether there are more than before.
    bool deepen(int enough, std::uint64_t room, Search& search);

private:
    /// Counting the slack of a growing vector.
    static constexpr std::uint64_t bytes_a_key = 2 * sizeof(Key);

    [[nodiscard]] int level_of(std::int64_t weight) const noexcept {
        return static_cast<int>((weight - floor_) >> shift_);
    }
    [[nodiscard]] int estimate_depth(double share, Search& search) const;

    Tally tally_;
    Weigher weigher_;
    std::int64_t floor_;
    int shift_;
    int level_count_;
    int lightest_ = 0;
    /// The share of all keys that the next transform aims to list.
    double share_;
    std::vector<std::vector<Key>> buckets_;
    std::vector<std::uint64_t> counts_{0};
};

}  // namespace fewest::gf2
