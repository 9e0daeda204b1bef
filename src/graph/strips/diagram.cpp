#include "graph/strips/diagram.hpp"

#include <algorithm>
#include <array>

#include "graph/strips/layer_states.hpp"

namespace fewest::graph {
namespace {

// What one vertex does to a state, which has a bit for each vertex that is blocked and each demand that is met.
template <std::size_t words>
class Turn {
public:
    using State = std::array<Word, words>;

    Turn(const Lists& edges, const Lists& demands, const Frontier& frontier)
        : edges_(&edges),
          demands_(&demands),
          frontier_(&frontier),
          has_slot_(edges.size(), 0),
          ahead_(frontier.slots) {}

    // Call it for each vertex in order.
    void go_to(int vertex) {
        own_ = marks_ = ending_ = {};
        mark(own_, frontier_->slot_of[vertex]);
        has_slot_[vertex] = 0;
        for (const int neighbour : (*edges_)[vertex]) has_slot_[neighbour] = static_cast<char>(neighbour > vertex);
        marks_ = slots_of((*edges_)[vertex]);
        for (const int demand : frontier_->demands_with[vertex]) {
            mark(marks_, frontier_->slot_of_demand[demand]);
            if ((*demands_)[demand].front() == vertex) open_.push_back(demand);
            if ((*demands_)[demand].back() == vertex) mark(ending_, frontier_->slot_of_demand[demand]);
        }
        watched_ = {};
        for (const int demand : open_) {
            const auto members = (*demands_)[demand];
            const std::span<const int> later(std::upper_bound(members.begin(), members.end(), vertex), members.end());
            if (!std::all_of(later.begin(), later.end(), [&](int member) { return has_slot_[member] != 0; })) continue;
            const int slot = frontier_->slot_of_demand[demand];
            State touching = ahead_[slot] = slots_of(later);
            mark(touching, slot);
            if (!meet(touching, marks_)) continue;
            mark(watched_, slot);
            for (const int member : later) ahead_[frontier_->slot_of[member]] = slots_of((*edges_)[member]);
        }
        std::erase_if(open_, [&](int demand) { return (*demands_)[demand].back() == vertex; });
    }

    Diagram::Node arcs_of(State state, LayerStates<State>& next) const {
        const bool is_blocked = meet(state, own_);
        for (std::size_t word = 0; word < words; ++word) state[word] &= ~own_[word];
        const std::uint32_t leave = node_of(state, next);
        if (is_blocked) return {leave, Diagram::dead};
        for (std::size_t word = 0; word < words; ++word) state[word] |= marks_[word];
        return {leave, node_of(state, next)};
    }

private:
    static void mark(State& state, int slot) { state[slot / word_bits % words] |= bit(slot % word_bits); }

    static bool meet(const State& first, const State& second) {
        Word common = 0;
        for (std::size_t word = 0; word < words; ++word) common |= first[word] & second[word];
        return common != 0;
    }

    // Calls visit(ahead) for each slot that is among `slots` and not in `state`.
    template <class Visit>
    void for_each_missing(const State& slots, const State& state, Visit visit) const {
        for (std::size_t word = 0; word < words; ++word) {
            for (Word missing = slots[word] & ~state[word]; missing != 0; missing &= missing - 1) {
                visit(ahead_[word * word_bits + std::countr_zero(missing)]);
            }
        }
    }

    [[nodiscard]] State slots_of(std::span<const int> vertices) const {
        State slots{};
        for (const int vertex : vertices) {
            if (has_slot_[vertex] != 0) mark(slots, frontier_->slot_of[vertex]);
        }
        return slots;
    }

    // One of the free members of an unmet demand must come, so their common neighbours are blocked at once.
    // Otherwise nine states in ten would die a row later.
    std::uint32_t node_of(State state, LayerStates<State>& next) const {
        bool is_alive = true;
        for_each_missing(watched_, state, [&](const State& members) {
            std::optional<State> common;
            for_each_missing(members, state, [&](const State& neighbours) {
                if (!common) common = neighbours;
                for (std::size_t word = 0; word < words; ++word) (*common)[word] &= neighbours[word];
            });
            is_alive = is_alive && common;
            for (std::size_t word = 0; word < words && common; ++word) state[word] |= (*common)[word];
        });
        for (std::size_t word = 0; word < words; ++word) state[word] &= ~ending_[word];
        return is_alive ? next.number(state) : Diagram::dead;
    }

    const Lists* edges_;
    const Lists* demands_;
    const Frontier* frontier_;
    std::vector<char> has_slot_;
    std::vector<int> open_;
    State own_{};
    State marks_{};
    State ending_{};
    // The open demands that the vertex can change, if their later members all have slots.
    // By slot, `ahead_` has those members, and their neighbours.
    State watched_{};
    std::vector<State> ahead_;
};

template <std::size_t words>
std::optional<Diagram> build_in_words(const Lists& edges, const Lists& demands, const Frontier& frontier,
                                      std::int64_t most_nodes, Meter& meter) {
    using State = typename Turn<words>::State;
    Turn<words> turn(edges, demands, frontier);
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
        turn.go_to(vertex);
        next.reset(2 * states.size());
        std::vector<Diagram::Node>& layer = diagram.layers.emplace_back(states.size());
        for (std::size_t node = Diagram::root; node < states.size(); ++node) {
            if (node % 65536 == 0 && meter.watch().poll()) return std::nullopt;
            layer[node] = turn.arcs_of(states[node], next);
        }
        states.swap(next.states());
    }
    diagram.layers.emplace_back(Diagram::root + 1);
    if (demands.size() > 0) diagram.shrink(meter);
    if (meter.stopped()) return std::nullopt;
    return diagram;
}

}  // namespace

Frontier::Frontier(const Lists& edges, const Lists& demands)
    : slot_of(edges.size(), -1), slot_of_demand(demands.size(), -1), demands_with(demands.transposed(edges.size())) {
    std::vector<int> vacant;
    const auto assign = [&](int& slot) {
        if (slot >= 0) return;
        if (vacant.empty()) vacant.push_back(slots++);
        slot = vacant.back();
        vacant.pop_back();
    };
    for (int vertex = 0; vertex < edges.size(); ++vertex) {
        assign(slot_of[vertex]);
        for (const int neighbour : edges[vertex]) assign(slot_of[neighbour]);
        for (const int demand : demands_with[vertex]) assign(slot_of_demand[demand]);
        vacant.push_back(slot_of[vertex]);
        for (const int demand : demands_with[vertex]) {
            if (demands[demand].back() == vertex) vacant.push_back(slot_of_demand[demand]);
        }
    }
}

std::optional<Diagram> Diagram::build(const Lists& edges, const Lists& demands, std::int64_t most_nodes, Meter& meter) {
    const Frontier frontier(edges, demands);
    if (frontier.slots <= word_bits) return build_in_words<1>(edges, demands, frontier, most_nodes, meter);
    if (frontier.slots <= 2 * word_bits) return build_in_words<2>(edges, demands, frontier, most_nodes, meter);
    if (frontier.slots > most_slots) return demands.size() > 0 ? build(edges, {}, most_nodes, meter) : std::nullopt;
    return build_in_words<most_slots / word_bits>(edges, demands, frontier, most_nodes, meter);
}

// From the end back, so that the arcs of a layer lead to nodes that are already numbered.
void Diagram::shrink(Meter& meter) {
    std::vector<std::uint32_t> kept_as{dead, root};
    std::vector<std::uint32_t> now_kept_as;
    LayerStates<NodePair> kept;
    size = 0;
    for (auto layer = layers.rbegin() + 1; layer != layers.rend(); ++layer) {
        if (meter.spend(2 * std::ssize(*layer))) return;
        kept.reset(layer->size());
        now_kept_as.clear();
        for (const Node node : *layer) {
            const NodePair arcs = pair_of(kept_as[node.leave], kept_as[node.take]);
            now_kept_as.push_back(arcs[0] == 0 ? dead : kept.number(arcs));
        }
        std::vector<Node> nodes;
        nodes.reserve(kept.states().size());
        for (const NodePair arcs : kept.states()) nodes.push_back({first_of(arcs), second_of(arcs)});
        *layer = std::move(nodes);
        size += std::ssize(*layer) + layer_upkeep;
        kept_as.swap(now_kept_as);
    }
    layers.front().resize(root + 1);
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
