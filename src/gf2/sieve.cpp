#include "gf2/sieve.hpp"

#include <algorithm>
#include <bit>

namespace fewest::gf2 {
namespace {

Key mixed(Key key, unsigned index_bits) { return (key * 0x9E3779B1U) >> (32 - index_bits); }

}  // namespace

// 32 bits a key in each table, up to a size past which cache misses cost more than false alarms.
Sieve::Sieve(std::uint64_t keys)
    : index_bits_(std::clamp(static_cast<unsigned>(std::bit_width(keys)) + 4, 12U, 26U)),
      coarse_(std::size_t{1} << (index_bits_ - 5)),
      fine_(coarse_.size()) {}

void Sieve::add(Key key) noexcept {
    coarse_[(key / 32) & (coarse_.size() - 1)] |= 1U << (key % 32);
    const Key index = mixed(key, index_bits_);
    fine_[index / 32] |= 1U << (index % 32);
}

void Sieve::sift(std::span<const Key> keys, Key offset, std::vector<std::uint32_t>& passed) const {
    const std::uint32_t* coarse = coarse_.data();
    const auto word_mask = static_cast<Key>(coarse_.size() - 1);
    for (std::size_t first = 0; first < keys.size(); first += 64) {
        // Gathering the verdicts in a word spares the loop all branches, so that its cache misses overlap.
        std::uint64_t suspects = 0;
        const std::size_t end = std::min(keys.size(), first + 64);
#pragma GCC unroll 8
        for (std::size_t index = first; index < end; ++index) {
            const Key key = keys[index] ^ offset;
            suspects = 2 * suspects + ((coarse[(key / 32) & word_mask] >> (key % 32)) & 1U);
        }
        for (; suspects != 0; suspects &= suspects - 1) {
            const std::size_t index = end - 1 - std::countr_zero(suspects);
            const Key fine = mixed(keys[index] ^ offset, index_bits_);
            if (((fine_[fine / 32] >> (fine % 32)) & 1U) != 0) passed.push_back(static_cast<std::uint32_t>(index));
        }
    }
}

}  // namespace fewest::gf2
