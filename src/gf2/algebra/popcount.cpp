#include "gf2/algebra/popcount.hpp"

#include "core/vectors.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gf2/algebra/popcount.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewest::gf2::HWY_NAMESPACE {

std::int64_t count_ones(BitsView bits) {
    std::int64_t ones = 0;
    HWY_UNROLL(4)
    for (const Word word : bits) ones += __builtin_popcountll(word);
    return ones;
}

std::int64_t distance(BitsView left, BitsView right) {
    std::int64_t ones = 0;
    const std::size_t size = left.size();
    HWY_UNROLL(4)
    for (std::size_t index = 0; index < size; ++index) ones += __builtin_popcountll(left[index] ^ right[index]);
    return ones;
}

template <std::size_t row_count>
std::int64_t count_ones_of_rows(const Word* const* rows, std::size_t begin, std::size_t end) {
    std::int64_t ones = 0;
    for (std::size_t index = begin; index < end; ++index) {
        Word sum = 0;
        for (std::size_t row = 0; row < row_count; ++row) sum ^= rows[row][index];
        ones += __builtin_popcountll(sum);
    }
    return ones;
}

std::int64_t count_ones_of_sum(std::span<const Word* const> rows, std::size_t begin, std::size_t end) {
    if (rows.size() == 4) return count_ones_of_rows<4>(rows.data(), begin, end);
    if (rows.size() == 6) return count_ones_of_rows<6>(rows.data(), begin, end);
    if (rows.size() == 8) return count_ones_of_rows<8>(rows.data(), begin, end);
    return count_ones_of_rows<12>(rows.data(), begin, end);
}

Nearest nearest(const Bits256& bits, std::span<const Bits256> choices) {
    // With the distance above the index in one number, the loop has no branch to mispredict.
    std::uint32_t best = ~0U;
    for (std::uint32_t index = 0; index < choices.size(); ++index) {
        std::uint32_t ones = 0;
        for (std::size_t word = 0; word < bits.size(); ++word) {
            ones += __builtin_popcountll(bits[word] ^ choices[index][word]);
        }
        best = std::min(best, ones << 16U | index);
    }
    return {static_cast<int>(best & 0xFFFFU), static_cast<int>(best >> 16U)};
}

}  // namespace fewest::gf2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::gf2 {

std::int64_t count_ones(BitsView bits) noexcept { return FEWEST_BEST_VERSION(count_ones)(bits); }

std::int64_t distance(BitsView left, BitsView right) noexcept { return FEWEST_BEST_VERSION(distance)(left, right); }

std::int64_t count_ones_of_sum(std::span<const Word* const> rows, std::size_t begin, std::size_t end) noexcept {
    return FEWEST_BEST_VERSION(count_ones_of_sum)(rows, begin, end);
}

Nearest nearest(const Bits256& bits, std::span<const Bits256> choices) noexcept {
    return FEWEST_BEST_VERSION(nearest)(bits, choices);
}

}  // namespace fewest::gf2
#endif
