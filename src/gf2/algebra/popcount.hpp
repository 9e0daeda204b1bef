// Counting ones. Baseline x86-64 has no instruction for it, so these loops are compiled for each processor family.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "gf2/algebra/bits.hpp"

namespace fewest::gf2 {

[[nodiscard]] std::int64_t count_ones(BitsView bits) noexcept;
/// The number of places where two vectors of one length differ.
[[nodiscard]] std::int64_t distance(BitsView left, BitsView right) noexcept;
/// The ones among words `begin` to `end` of the sum of some rows, whose number is 4, 6, 8 or 12.
[[nodiscard]] std::int64_t count_ones_of_sum(std::span<const Word* const> rows, std::size_t begin,
                                             std::size_t end) noexcept;

using Bits256 = std::array<Word, 4>;

struct Nearest {
    int index = 0;
    int distance = 0;
};

/// The first of 1 to 65,536 choices that differs least from `bits`.
[[nodiscard]] Nearest nearest(const Bits256& bits, std::span<const Bits256> choices) noexcept;

}  // namespace fewest::gf2
