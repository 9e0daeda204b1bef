// Branch and bound for graphs of up to 64 vertices, with every set in one word and no allocation.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace fewest::graph {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

/// The neighbours of each vertex, without the vertex itself.
using WordGraph = std::array<Word, word_bits>;

using WordWeights = std::array<int, word_bits>;

constexpr Word bit(int index) noexcept { return Word{1} << static_cast<unsigned>(index); }
constexpr Word lowest_bits(int count) noexcept { return count >= word_bits ? ~Word{0} : bit(count) - 1; }

template <class Visit>
constexpr void for_each_bit(Word word, Visit visit) {
    for (; word != 0; word &= word - 1) visit(std::countr_zero(word));
}

/// For sets of several words. The high bits are the well mixed ones.
template <class Words>
constexpr Word hash_of(const Words& words) noexcept {
    Word hash = 0;
    for (const Word word : words) hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15U;
    return hash;
}

/// Unlike `==`, it makes no call to memcmp.
template <class Words, class Others>
constexpr bool are_equal(const Words& words, const Others& others) noexcept {
    Word difference = 0;
    for (std::size_t index = 0; index < words.size(); ++index) difference |= words[index] ^ others[index];
    return difference == 0;
}

/// A largest independent set among `candidates`, or the empty set if none has `at_least` vertices.
Word largest_independent_word(const WordGraph& neighbours, Word candidates, int at_least = 0);
/// The same by weight.
Word heaviest_independent_word(const WordGraph& neighbours, const WordWeights& weights, Word candidates,
                               std::int64_t at_least);

}  // namespace fewest::graph
