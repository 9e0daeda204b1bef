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

constexpr Word bit(int index) noexcept { return Word{1} << static_cast<unsigned>(index); }
constexpr Word lowest_bits(int count) noexcept { return count >= word_bits ? ~Word{0} : bit(count) - 1; }

template <class Visit>
constexpr void for_each_bit(Word word, Visit visit) {
    for (; word != 0; word &= word - 1) visit(std::countr_zero(word));
}

/// A largest independent set among `candidates`, or the empty set if none has `at_least` vertices.
Word largest_independent_word(const WordGraph& neighbours, Word candidates, int at_least = 0);

}  // namespace fewest::graph
