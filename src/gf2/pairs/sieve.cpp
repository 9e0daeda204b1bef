#include "gf2/pairs/sieve.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/vectors.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gf2/pairs/sieve.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewest::gf2::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A bit for each of 64 tags: whether its word has both of its bits.
HWY_INLINE std::uint64_t test_words(const Tag* tags, std::size_t count, Tag offset, const std::uint32_t* words) {
    const hn::CappedTag<std::uint32_t, Sieve::padding> lanes;
    std::uint64_t found = 0;
    for (std::size_t first = 0; first < count; first += hn::Lanes(lanes)) {
        const auto tag = hn::Xor(hn::LoadU(lanes, tags + first), hn::Set(lanes, offset));
        const auto word = hn::LoadU(lanes, words + first);
        const auto both =
            hn::And(hn::Shr(word, hn::And(tag, hn::Set(lanes, 31))), hn::Shr(word, hn::ShiftRight<27>(tag)));
        std::array<std::uint8_t, 8> mask{};
        hn::StoreMaskBits(lanes, hn::TestBit(both, hn::Set(lanes, 1)), mask.data());
        found |= (mask[0] | std::uint64_t{mask[1]} << 8U) << first;
    }
    return found & ~std::uint64_t{0} >> (64 - count);
}

// The words are fetched by plain loads, which beat the gather instruction on AMD's processors.
// With no branch in that loop, its cache misses overlap.
void sift_sums(std::span<const Tag> outer, std::span<const Tag> inner, const std::uint32_t* table, Tag word_mask,
               std::vector<std::uint32_t>& passed) {
    constexpr std::size_t rows_at_once = 8;
    std::array<std::array<std::uint32_t, 64>, rows_at_once> words{};
    for (std::size_t top = 0; top < outer.size(); top += rows_at_once) {
        const std::size_t rows = std::min(rows_at_once, outer.size() - top);
        std::array<std::size_t, rows_at_once> offsets{};
        for (std::size_t row = 0; row < rows; ++row) offsets[row] = (outer[top + row] >> 5U) & word_mask;
        for (std::size_t first = 0; first < inner.size(); first += 64) {
            const std::size_t count = std::min<std::size_t>(64, inner.size() - first);
            for (std::size_t column = 0; column < count; ++column) {
                const std::size_t index = (inner[first + column] >> 5U) & word_mask;
                for (std::size_t row = 0; row < rows_at_once; ++row) words[row][column] = table[index ^ offsets[row]];
            }
            for (std::size_t row = 0; row < rows; ++row) {
                for (auto rest = test_words(&inner[first], count, outer[top + row], words[row].data()); rest != 0;
                     rest &= rest - 1) {
                    passed.push_back(static_cast<std::uint32_t>((top + row) << 16U | (first + std::countr_zero(rest))));
                }
            }
        }
    }
}

}  // namespace fewest::gf2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::gf2 {

// A word for two keys in each table: in a larger one, cache misses cost more than the false alarms that it spares.
Sieve::Sieve(std::uint64_t keys)
    : word_bits_(std::clamp(static_cast<unsigned>(std::bit_width(keys / 4)), 7U, 26U)),
      coarse_(std::size_t{1} << word_bits_),
      fine_(coarse_.size()) {}

void Sieve::add(Key key) noexcept {
    const Tag tag = tag_of(key);
    coarse_[word_of(tag)] |= 1U << (tag % 32) | 1U << (tag >> 27U);
    fine_[mixed(key) / 32] |= 1U << (mixed(key) % 32);
}

void Sieve::sift(std::span<const Tag> outer, std::span<const Tag> inner, std::vector<std::uint32_t>& passed) const {
    FEWEST_BEST_VERSION(sift_sums)(outer, inner, coarse_.data(), word_of(~Tag{0}), passed);
}

}  // namespace fewest::gf2
#endif
