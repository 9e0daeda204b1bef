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

// A bit for each of up to 64 tags: whether the table has it. With no branch in the loop, its cache misses overlap.
HWY_INLINE std::uint64_t look_up(const Tag* tags, std::size_t count, Tag offset, const std::uint32_t* table,
                                 Tag word_mask) {
    const hn::CappedTag<std::uint32_t, Sieve::padding> lanes;
    const hn::RebindToSigned<decltype(lanes)> signed_lanes;
    const auto one = hn::Set(lanes, 1);
    std::uint64_t found = 0;
    for (std::size_t first = 0; first < count; first += hn::Lanes(lanes)) {
        const auto tag = hn::Xor(hn::LoadU(lanes, tags + first), hn::Set(lanes, offset));
        const auto index = hn::BitCast(signed_lanes, hn::And(hn::ShiftRight<5>(tag), hn::Set(lanes, word_mask)));
        const auto word = hn::GatherIndex(lanes, table, index);
        const auto both =
            hn::And(hn::Shr(word, hn::And(tag, hn::Set(lanes, 31))), hn::Shr(word, hn::ShiftRight<27>(tag)));
        std::array<std::uint8_t, 8> mask{};
        hn::StoreMaskBits(lanes, hn::TestBit(both, one), mask.data());
        found |= (mask[0] | std::uint64_t{mask[1]} << 8U) << first;
    }
    return found & ~std::uint64_t{0} >> (64 - count);
}

void sift_sums(std::span<const Tag> outer, std::span<const Tag> inner, const std::uint32_t* table, Tag word_mask,
               std::vector<std::uint32_t>& passed) {
    for (std::size_t row = 0; row < outer.size(); ++row) {
        for (std::size_t first = 0; first < inner.size(); first += 64) {
            const std::size_t count = std::min<std::size_t>(64, inner.size() - first);
            for (auto rest = look_up(&inner[first], count, outer[row], table, word_mask); rest != 0; rest &= rest - 1) {
                passed.push_back(static_cast<std::uint32_t>(row << 16U | (first + std::countr_zero(rest))));
            }
        }
    }
}

}  // namespace fewest::gf2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::gf2 {

// A word or two a key in each table, as far as a tag has bits to spare.
Sieve::Sieve(std::uint64_t keys)
    : word_bits_(std::clamp(static_cast<unsigned>(std::bit_width(keys)), 7U, 22U)),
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
