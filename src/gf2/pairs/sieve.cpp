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

// A bit for each of 64 keys: whether the table has it. With no branch in the loop, its cache misses overlap.
std::uint64_t look_up_64(const Key* keys, Key offset, const std::uint32_t* table, Key word_mask) {
    const hn::CappedTag<std::uint32_t, 8> tag;
    const hn::RebindToSigned<decltype(tag)> signed_tag;
    std::uint64_t found = 0;
    for (std::size_t first = 0; first < 64; first += hn::Lanes(tag)) {
        const auto key = hn::Xor(hn::LoadU(tag, keys + first), hn::Set(tag, offset));
        const auto index = hn::BitCast(signed_tag, hn::And(hn::ShiftRight<5>(key), hn::Set(tag, word_mask)));
        const auto bit = hn::Shl(hn::Set(tag, 1), hn::And(key, hn::Set(tag, 31)));
        std::array<std::uint8_t, 8> mask{};
        hn::StoreMaskBits(tag, hn::TestBit(hn::GatherIndex(tag, table, index), bit), mask.data());
        found |= std::uint64_t{mask[0]} << first;
    }
    return found;
}

}  // namespace fewest::gf2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::gf2 {

// 32 bits a key in each table, up to a size past which cache misses cost more than false alarms.
Sieve::Sieve(std::uint64_t keys)
    : index_bits_(std::clamp(static_cast<unsigned>(std::bit_width(keys)) + 4, 12U, 26U)),
      coarse_(std::size_t{1} << (index_bits_ - 5)),
      fine_(coarse_.size()) {}

void Sieve::add(Key key) noexcept {
    coarse_[(key / 32) & word_mask()] |= 1U << (key % 32);
    fine_[mixed(key) / 32] |= 1U << (mixed(key) % 32);
}

void Sieve::sift(std::span<const Key> keys, Key offset, std::vector<std::uint32_t>& passed) const {
    for (std::size_t first = 0; first < keys.size(); first += 64) {
        std::uint64_t suspects = 0;
        if (first + 64 <= keys.size()) {
            suspects = FEWEST_BEST_VERSION(look_up_64)(&keys[first], offset, coarse_.data(), word_mask());
        } else {
            for (std::size_t index = keys.size(); index-- > first;) {
                const Key key = keys[index] ^ offset;
                suspects = 2 * suspects + ((coarse_[(key / 32) & word_mask()] >> (key % 32)) & 1U);
            }
        }
        for (; suspects != 0; suspects &= suspects - 1) {
            const std::size_t index = first + std::countr_zero(suspects);
            const Key fine = mixed(keys[index] ^ offset);
            if (((fine_[fine / 32] >> (fine % 32)) & 1U) != 0) passed.push_back(static_cast<std::uint32_t>(index));
        }
    }
}

}  // namespace fewest::gf2
#endif
