// What every search for a lightest solution works on: one known word, plus any sum of independent patterns.
//
// A word is named by its choice of patterns, a vector of `dimension` bits. Its weight is the sum of the weights
// of the positions where it has a one; these are all 1 unless the coset says otherwise.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "gf2/algebra/bits.hpp"

namespace fewest::gf2 {

/// Each position of a word belongs to one of four classes. Any assignment is sound; a good one allows the pair search.
inline constexpr int class_count = 4;

/// Some consecutive positions.
struct Stretch {
    /// For each, bit i says whether the sum of the patterns in choice i holds it.
    std::span<const Word> vectors;
    /// For each, twice its class plus its bit in the known word.
    std::span<const std::uint8_t> labels;
    /// For each, its weight; or empty.
    std::span<const std::int32_t> weights{};
};

/// For each position, the one that it is taken to.
using Motion = std::vector<std::uint32_t>;

struct Motions {
    std::vector<Motion> shifts{};
    /// With the identity, they are a group.
    std::vector<Motion> turns{};
};

class Coset {
public:
    virtual ~Coset() = default;

    [[nodiscard]] virtual int dimension() const noexcept = 0;
    /// The number of positions.
    [[nodiscard]] virtual std::int64_t length() const noexcept = 0;
    [[nodiscard]] virtual std::int64_t weigh(BitsView choice) const = 0;
    /// Goes through the positions for up to 64 choices, always in the same order, until `take` returns false.
    virtual void visit(std::span<const Bits> choices, const std::function<bool(const Stretch&)>& take) const = 0;

    /// Suggests motions that may be symmetries. Each is checked.
    std::function<Motions()> motions;
};

/// The sum of the weights at the ones.
inline std::int64_t weigh_ones(BitsView word, std::span<const std::int32_t> weights) {
    std::int64_t weight = 0;
    for_each_one(word, [&](std::size_t position) { weight += weights[position]; });
    return weight;
}

/// Adds 1 to the count of each position for each of up to 64 words that has a one there.
inline void count_ones_at(const Coset& coset, std::span<const Bits> choices, std::span<double> counts) {
    std::size_t position = 0;
    coset.visit(choices, [&](const Stretch& stretch) {
        for (std::size_t index = 0; index < stretch.vectors.size(); ++index) {
            const int flipped = std::popcount(stretch.vectors[index]);
            counts[position++] +=
                (stretch.labels[index] & 1U) != 0 ? static_cast<int>(choices.size()) - flipped : flipped;
        }
        return true;
    });
}

/// The choices of one pattern each, from pattern `first` on, and 64 at most.
inline std::vector<Bits> single_patterns(const Coset& coset, int first = 0) {
    std::vector<Bits> choices;
    for (int pattern = first; pattern < std::min(coset.dimension(), first + 64); ++pattern) {
        choices.push_back(unit_vector(coset.dimension(), pattern));
    }
    return choices;
}

}  // namespace fewest::gf2
