// The inner loop of the pair search: every key of one bucket with every key of another.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "gf2/pairs/light_list.hpp"
#include "gf2/pairs/pairing.hpp"
#include "gf2/pairs/sieve.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

struct Crossing {
    const ClassPair* pair = nullptr;
    /// The buckets of the pair's two classes.
    std::array<std::span<const Key>, 2> keys{};
    /// The least level of the words that are sought, in each class, in the pair's order of classes.
    std::array<int, class_count> levels{};
    /// For the other two classes. A word that passes none is not weighed; with no sieve at all, every word is.
    std::array<const Sieve*, 2> sieves{};

    [[nodiscard]] double candidates() const noexcept {
        return static_cast<double>(keys[0].size()) * static_cast<double>(keys[1].size() * pair->unseen.size());
    }
};

/// Offers the sought words that are below the target. Returns false if the search was over before the end.
[[nodiscard]] bool cross_all(std::span<const Crossing> crossings, const Pairing& pairing,
                             std::span<const LightList> lists, Search& search);

}  // namespace fewest::gf2
