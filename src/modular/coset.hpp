// What a search with more than two colours works on: one known word, plus any sum of some patterns.
//
// A word weighs the sum of its digits, each times its position's weight. It is named by its own digits, four bits each.
#pragma once

#include <cstdint>
#include <vector>

#include "gf2/algebra/bits.hpp"
#include "modular/chain.hpp"

namespace fewest::modular {

inline gf2::Bits packed(DigitsView word) {
    gf2::Bits bits(gf2::words_for(4 * word.size()));
    for (std::size_t index = 0; index < word.size(); ++index)
        bits[index / 16] |= gf2::Word{word[index]} << (index % 16 * 4);
    return bits;
}

inline Digits unpacked(gf2::BitsView bits, std::size_t length) {
    Digits word(length);
    for (std::size_t index = 0; index < length; ++index) word[index] = (bits[index / 16] >> (index % 16 * 4)) & 15U;
    return word;
}

struct Coset {
    /// Both must outlive the coset. The chain is that of the patterns, in any order.
    const std::vector<Digits>* patterns = nullptr;
    const Chain* chain = nullptr;
    Digits known{};
    /// From 1 to 2^30 - 1, or empty if all are 1. There are at most 65,536 positions.
    std::vector<std::int32_t> weights{};

    [[nodiscard]] std::int64_t weigh(DigitsView word) const noexcept {
        std::int64_t weight = 0;
        for (std::size_t index = 0; index < word.size(); ++index) {
            weight += std::int64_t{word[index]} * (weights.empty() ? 1 : weights[index]);
        }
        return weight;
    }
};

}  // namespace fewest::modular
