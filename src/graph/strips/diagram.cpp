#include "graph/strips/diagram.hpp"

#include <algorithm>
#include <array>

#include "graph/strips/layer_states.hpp"

namespace fewest::graph {
namespace {

template <std::size_t words>
std::optional<Diagram> build_in_words(const Lists& edges, const Frontier& frontier, std::int64_t most_nodes,
                                      Meter& meter) {
    using State = std::array<Word, words>;
    Diagram diagram;
    diagram.layers.reserve(edges.size() + 1);
    std::vector<State> states(2);
    LayerStates<State> next;
    for (int vertex = 0; vertex < edges.size(); ++vertex) {
        const std::int64_t width = std::ssize(states);
        diagram.size += width + Diagram::layer_upkeep;
        // Numbering a layer takes about as much memory as two finished ones a word.
        const std::int64_t scratch = 2 * width * std::int64_t{words};
        if (meter.spend(2 * width + scratch) || diagram.size + scratch > most_nodes) return std::nullopt;
        const int own_word = frontier.slot_of[vertex] / word_bits % words;
        const Word own = bit(frontier.slot_of[vertex] % word_bits);
        State blocks{};
        for (const int neighbour : edges[vertex]) {
            const int slot = frontier.slot_of[neighbour];
            if (neighbour > vertex) blocks[slot / word_bits] |= bit(slot % word_bits);
        }
        next.reset(2 * states.size());
        std::vector<Diagram::Node>& layer = diagram.layers.emplace_back(states.size());
        for (std::size_t node = Diagram::root; node < states.size(); ++node) {
            if (node % 65536 == 0 && meter.watch().poll()) return std::nullopt;
            State state = states[node];
            const bool is_free = (state[own_word] & own) == 0;
            state[own_word] &= ~own;
            layer[node].leave = next.number(state);
            if (!is_free) continue;
            for (std::size_t word = 0; word < words; ++word) state[word] |= blocks[word];
            layer[node].take = next.number(state);
        }
        states.swap(next.states());
    }
    diagram.layers.emplace_back(states.size());
    return diagram;
}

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
    if (frontier.slots <= word_bits) return build_in_words<1>(edges, frontier, most_nodes, meter);
    if (frontier.slots <= 2 * word_bits) return build_in_words<2>(edges, frontier, most_nodes, meter);
    if (frontier.slots <= most_slots) return build_in_words<most_slots / word_bits>(edges, frontier, most_nodes, meter);
    return std::nullopt;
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
