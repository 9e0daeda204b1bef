// Coordinates for the pair search: a key for each class, such that the keys of either pair of classes fix the word.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "gf2/tally.hpp"

namespace fewest::gf2 {

/// A linear map from 32 bits to 64, by a table for each byte.
class LinearMap {
public:
    LinearMap() = default;
    /// The images of the lowest unit vectors; the others map to 0.
    explicit LinearMap(std::span<const Word> images);

    Word operator()(std::uint32_t bits) const noexcept {
        return tables_[0][bits & 255U] ^ tables_[1][(bits >> 8U) & 255U] ^ tables_[2][(bits >> 16U) & 255U] ^
               tables_[3][bits >> 24U];
    }

private:
    std::array<std::array<Word, 256>, 4> tables_{};
};

/// One class of a pair. Adding the images of the two classes' keys gives the image of the word that they fix.
struct PairedClass {
    /// In the coordinates of the key.
    Tally tally;
    LinearMap to_choice;
    /// The keys of the other pair, its first class in the low half.
    LinearMap to_other_keys;
};

/// Classes 0 and 1 are one pair, and classes 2 and 3 the other.
using Pairing = std::array<PairedClass, class_count>;

/// Gives nothing unless, in both pairs, the classes' vectors span complementary spaces of at most 32 dimensions.
[[nodiscard]] std::optional<Pairing> pair_up(const ClassTallies& classes);

}  // namespace fewest::gf2
