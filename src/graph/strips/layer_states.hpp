// Numbers the distinct states of one layer of a diagram from 1.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "graph/strips/diagram.hpp"
#include "graph/word_search.hpp"

namespace fewest::graph {

/// Two nodes in one word, as a state.
using NodePair = std::array<Word, 1>;
constexpr NodePair pair_of(std::uint32_t first, std::uint32_t second) { return {Word{first} << 32U | second}; }
constexpr std::uint32_t first_of(NodePair pair) { return static_cast<std::uint32_t>(pair[0] >> 32U); }
constexpr std::uint32_t second_of(NodePair pair) { return static_cast<std::uint32_t>(pair[0]); }

/// A state is an array of words.
template <class State>
class LayerStates {
public:
    void reset(std::size_t most) {
        states_.assign(1, State{});
        shift_ = std::countl_zero(Word{2 * most});
        table_.assign(std::size_t{1} << (word_bits - shift_), Diagram::dead);
    }

    std::uint32_t number(const State& state) {
        auto place = static_cast<std::size_t>(hash_of(state) >> shift_);
        for (; table_[place] != Diagram::dead; place = (place + 1) & (table_.size() - 1)) {
            if (are_equal(states_[table_[place]], state)) return table_[place];
        }
        table_[place] = static_cast<std::uint32_t>(states_.size());
        states_.push_back(state);
        return table_[place];
    }

    std::vector<State>& states() { return states_; }

private:
    std::vector<State> states_;
    std::vector<std::uint32_t> table_;
    int shift_ = 0;
};

}  // namespace fewest::graph
