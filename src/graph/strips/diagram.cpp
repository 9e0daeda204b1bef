#include "graph/strips/diagram.hpp"

#include <algorithm>
#include <bit>

#include "graph/word_search.hpp"

namespace fewest::graph {
namespace {

// Numbers the distinct states of one layer from 1.
class LayerStates {
public:
    void reset(std::size_t most) {
        states_.assign(1, 0);
        shift_ = std::countl_zero(Word{2 * most});
        table_.assign(std::size_t{1} << (word_bits - shift_), Diagram::dead);
    }

    std::uint32_t number(Word state) {
        auto place = static_cast<std::size_t>((state * 0x9E3779B97F4A7C15U) >> shift_);
        for (; table_[place] != Diagram::dead; place = (place + 1) & (table_.size() - 1)) {
            if (states_[table_[place]] == state) return table_[place];
        }
        table_[place] = static_cast<std::uint32_t>(states_.size());
        states_.push_back(state);
        return table_[place];
    }

    std::vector<Word>& states() { return states_; }

private:
    std::vector<Word> states_;
    std::vector<std::uint32_t> table_;
    int shift_ = 0;
};

}  // namespace

Frontier::Frontier(const Lists& edges) : slot_of(edges.size(), -1) {
    std::vector<int> vacant;
    const auto assign = [&](int vertex) {
        if (slot_of[vertex] >= 0) return;
        if (vacant.empty()) vacant.push_back(slots++);
        slot_of[vertex] = vacant.back();
        vacant.pop_back();
    };
    for (int vertex = 0; vertex < edges.size(); ++vertex) {
        assign(vertex);
        for (const int neighbour : edges[vertex]) assign(neighbour);
        vacant.push_back(slot_of[vertex]);
    }
}

std::optional<Diagram> Diagram::build(const Lists& edges, std::int64_t most_nodes, Meter& meter) {
    const Frontier frontier(edges);
    if (frontier.slots > word_bits) return std::nullopt;

    constexpr std::int64_t layer_upkeep = 6;
    constexpr std::int64_t widest_layer = 1 << 21;
    Diagram diagram;
    diagram.layers.reserve(edges.size() + 1);
    std::vector<Word> states{0, 0};
    LayerStates next;
    for (int vertex = 0; vertex < edges.size(); ++vertex) {
        const std::int64_t width = std::ssize(states);
        diagram.size += width + layer_upkeep;
        // Numbering a layer takes about as much memory as two finished ones.
        if (meter.spend(4 * width) || width > widest_layer || diagram.size + 2 * width > most_nodes)
            return std::nullopt;
        const Word own = bit(frontier.slot_of[vertex]);
        Word blocks = 0;
        for (const int neighbour : edges[vertex]) {
            if (neighbour > vertex) blocks |= bit(frontier.slot_of[neighbour]);
        }
        next.reset(2 * states.size());
        std::vector<Node>& layer = diagram.layers.emplace_back(states.size());
        for (std::size_t node = root; node < states.size(); ++node) {
            layer[node].leave = next.number(states[node] & ~own);
            if ((states[node] & own) == 0) layer[node].take = next.number(states[node] | blocks);
        }
        states.swap(next.states());
    }
    diagram.layers.emplace_back(states.size());
    return diagram;
}

void Diagram::weigh(std::span<const std::int32_t> weights, ByNode<std::int32_t>& heaviest, Meter& meter) const {
    heaviest.resize(layers.size());
    heaviest.back() = {no_path, 0};
    for (auto layer = std::ssize(weights) - 1; layer >= 0; --layer) {
        if (meter.spend(1 + std::ssize(layers[layer]) / 2)) return;
        const std::vector<Node>& nodes = layers[layer];
        const std::vector<std::int32_t>& below = heaviest[layer + 1];
        std::vector<std::int32_t>& here = heaviest[layer];
        here.resize(nodes.size(), no_path);
        const std::int32_t weight = weights[layer];
        for (std::size_t node = root; node < nodes.size(); ++node) {
            here[node] = std::max(below[nodes[node].leave], below[nodes[node].take] + weight);
        }
    }
}

}  // namespace fewest::graph
