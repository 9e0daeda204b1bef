// Vectors over GF(2), 64 entries a word: entry i is bit i % 64 of word i / 64, and spare bits are 0.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fewest::gf2 {

using Word = std::uint64_t;
using Bits = std::vector<Word>;
using BitsView = std::span<const Word>;

constexpr std::size_t words_for(std::size_t bits) noexcept { return (bits + 63) / 64; }
/// The bits in use in the last word of a vector with at least one entry.
constexpr Word last_word_mask(std::size_t bits) noexcept { return ~Word{0} >> (63 - (bits - 1) % 64); }

inline bool parity(Word word) noexcept { return __builtin_parityll(word) != 0; }
inline bool bit(BitsView bits, std::size_t index) noexcept { return ((bits[index / 64] >> (index % 64)) & 1U) != 0; }
inline void flip(std::span<Word> bits, std::size_t index) noexcept { bits[index / 64] ^= Word{1} << (index % 64); }

inline Bits unit_vector(std::size_t size, std::size_t index) {
    Bits bits(words_for(size));
    flip(bits, index);
    return bits;
}

inline bool is_zero(BitsView bits) noexcept {
    return std::all_of(bits.begin(), bits.end(), [](Word word) { return word == 0; });
}

/// `term` may be the shorter.
inline void add(std::span<Word> sum, BitsView term) noexcept {
    for (std::size_t index = 0; index < term.size(); ++index) sum[index] ^= term[index];
}

inline bool dot(BitsView left, BitsView right) noexcept {
    Word common = 0;
    for (std::size_t index = 0; index < left.size(); ++index) common ^= left[index] & right[index];
    return parity(common);
}

/// Calls visit(index) for each entry that is 1, in rising order.
template <class Visit>
void for_each_one(BitsView bits, Visit visit) {
    for (std::size_t index = 0; index < bits.size(); ++index) {
        for (Word rest = bits[index]; rest != 0; rest &= rest - 1) visit(64 * index + std::countr_zero(rest));
    }
}

}  // namespace fewest::gf2
