// What a search on digits works on: one known word, plus any sum of some patterns.
//
// A word weighs the sum of its digits, each times its position's weight.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "gf2/algebra/bits.hpp"
#include "gf2/algebra/chase_plan.hpp"
#include "modular/algebra/chain.hpp"
#include "modular/checks/sweep_plan.hpp"
#include "modular/split.hpp"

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

/// What is known of the patterns besides a basis. It serves every board with the same rules.
struct Structure {
    /// For each position, its checks; or no positions. The sums of patterns are the words that add up to 0 in each.
    gf2::Incidence checks{0};
    /// Each may be null.
    std::unique_ptr<SweepPlan> sweep{};
    std::unique_ptr<Split> split{};

    [[nodiscard]] bool has_checks() const noexcept { return checks.unknowns() > 0; }
};

struct Coset {
    int modulus = 2;
    /// All must outlive the coset. The chain is that of the patterns, in any order. It is null if it would be too
    /// large, and so are the patterns.
    const Structure* structure = nullptr;
    const std::vector<Digits>* patterns = nullptr;
    const Chain* chain = nullptr;
    Digits known{};
    /// From 1 to 2^30 - 1, or empty if all are 1. There are at most 65,536 positions.
    std::vector<std::int32_t> weights{};
    /// A search knows a word by its name. Unless these say otherwise, that is its own digits, four bits each.
    std::function<gf2::Bits(DigitsView)> to_name = nullptr;
    std::function<Digits(gf2::BitsView)> from_name = nullptr;

    [[nodiscard]] gf2::Bits name(DigitsView word) const { return to_name ? to_name(word) : packed(word); }
    [[nodiscard]] Digits word_named(gf2::BitsView name) const {
        return from_name ? from_name(name) : unpacked(name, known.size());
    }
    [[nodiscard]] std::int64_t weight(std::size_t position) const noexcept {
        return weights.empty() ? 1 : weights[position];
    }
    [[nodiscard]] std::int64_t weigh(DigitsView word) const noexcept {
        std::int64_t sum = 0;
        for (std::size_t position = 0; position < word.size(); ++position) sum += word[position] * weight(position);
        return sum;
    }
};

}  // namespace fewest::modular
