// The inner loop of the pair search: every key of one bucket with every key of another.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "core/tunable.hpp"
#include "gf2/pairs/light_list.hpp"
#include "gf2/pairs/pairing.hpp"
#include "gf2/pairs/sieve.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

/// A task crosses up to this many keys with as many, in about a hundredth of a second. At most 8,192.
inline Tunable<std::size_t> keys_a_task{4096};
/// Candidates between polls: about a millisecond's worth.
inline Tunable<std::size_t> candidates_a_poll{1U << 20U};
/// A task takes its keys in groups that meet in one stretch of the sieve, of at least 2^this words: the nearest
/// cache. But a group should fill a few vectors.
inline Tunable<unsigned> stretch_bits{13};
inline Tunable<std::size_t> keys_a_group{64};

struct Crossing {
    const ClassPair* pair = nullptr;
    /// The buckets of the pair's two classes.
    std::array<std::span<const Key>, 2> keys{};
    /// The least level of the words that are sought, in each class, in the pair's order of classes.
    std::array<int, class_count> levels{};
    /// For the other two classes. A word that passes none is not weighed; with no sieve at all, every word is.
    std::array<const Sieve*, 2> sieves{};
    /// For each bucket: if set, the images of its keys take their place.
    std::array<const AffineMap*, 2> images{};
    /// No word below the target has such levels. The tasks keep their numbers, and have nothing to do.
    bool is_void = false;

    [[nodiscard]] double candidates() const noexcept {
        return static_cast<double>(keys[0].size()) * static_cast<double>(keys[1].size() * pair->unseen.size());
    }
};

/// Crossings cut into tasks, which are numbered through them all. What it is given must outlive it.
class CrossingTasks {
public:
    CrossingTasks(std::span<const Crossing> crossings, std::size_t chunk, const Pairing& pairing,
                  std::span<const LightList> lists);

    [[nodiscard]] std::uint64_t size() const noexcept { return firsts_.back(); }
    /// For one thread: runs a task, and offers the sought words that are below the target.
    [[nodiscard]] std::function<Ending(std::uint64_t task)> make_runner(Search& search) const;

private:
    std::span<const Crossing> crossings_;
    std::size_t chunk_;
    const Pairing* pairing_;
    std::span<const LightList> lists_;
    std::vector<std::uint64_t> firsts_{0};
};

}  // namespace fewest::gf2
