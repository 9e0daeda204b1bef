// A quick test that never misses a key of a light list's lowest levels, and lets few other keys through.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "gf2/light_list.hpp"

namespace fewest::gf2 {

/// A Bloom filter with two tables, so that the hot loop reads only the first, by the key's low bits.
class Sieve {
public:
    /// Lets every key through.
    Sieve() : coarse_{~Word{0}}, fine_{~Word{0}} {}

    /// Lets the keys below a level through. The list must cover those levels.
    Sieve(const LightList& list, int level) : index_bits_(index_bits_for(list.count_below(level))) {
        coarse_.resize(std::size_t{1} << (index_bits_ - 6));
        fine_.resize(coarse_.size());
        for (int below = list.lightest(); below < std::min(level, list.depth()); ++below) {
            for (const Key key : list[below]) {
                coarse_[(key / 64) & word_mask()] |= Word{1} << (key % 64);
                fine_[mixed(key) / 64] |= Word{1} << (mixed(key) % 64);
            }
        }
    }

    [[nodiscard]] static std::uint64_t bytes_for(std::uint64_t keys) noexcept {
        return std::uint64_t{2} << (index_bits_for(keys) - 3);
    }

    /// The first table, in a form that a loop keeps in registers.
    struct Coarse {
        const Word* words;
        Key word_mask;

        bool operator()(Key key) const noexcept { return ((words[(key / 64) & word_mask] >> (key % 64)) & 1U) != 0; }
    };
    [[nodiscard]] Coarse coarse() const noexcept { return {coarse_.data(), word_mask()}; }

    [[nodiscard]] bool passes(Key key) const noexcept { return coarse()(key) && bit(fine_, mixed(key)); }

private:
    // At least 64 bits a key, up to a size past which cache misses cost more than false alarms.
    static unsigned index_bits_for(std::uint64_t keys) noexcept {
        return std::min(26U, static_cast<unsigned>(std::bit_width(keys)) + 6);
    }
    [[nodiscard]] Key word_mask() const noexcept { return static_cast<Key>(coarse_.size() - 1); }
    [[nodiscard]] Key mixed(Key key) const noexcept { return (key * 0x9E3779B1U) >> (32 - index_bits_); }

    unsigned index_bits_ = 6;
    Bits coarse_;
    Bits fine_;
};

}  // namespace fewest::gf2
