#include "graph/strips/joining.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <limits>

#include "graph/strips/layer_states.hpp"

namespace fewest::graph {
namespace {

// What a vertex does in one of the two strips. In a strip that lacks it, both arcs stay at the node.
class Passage {
public:
    // Moves `layer` past the vertex.
    Passage(const Strips::Strip& strip, std::size_t& layer, int vertex) {
        if (layer < strip.vertices.size() && strip.vertices[layer] == vertex) {
            nodes_ = strip.diagram.layers[layer].data();
            weight = strip.weights[layer];
            share = strip.shares[layer];
            ++layer;
        }
        heaviest_below = strip.heaviest[layer].data();
    }

    [[nodiscard]] Diagram::Node arcs_of(std::uint32_t node) const {
        return nodes_ != nullptr ? nodes_[node] : Diagram::Node{node, node};
    }

    const std::int32_t* heaviest_below;
    std::int32_t weight = 0;
    double share = 0;

private:
    const Diagram::Node* nodes_ = nullptr;
};

}  // namespace

std::optional<Strips::Strip> joined(const Strips::Strip& left, const Strips::Strip& right, std::int64_t slack,
                                    std::atomic<std::int64_t>& nodes_left, Meter& meter) {
    Strips::Strip strip;
    std::set_union(left.vertices.begin(), left.vertices.end(), right.vertices.begin(), right.vertices.end(),
                   std::back_inserter(strip.vertices));
    Diagram& diagram = strip.diagram;
    const std::int64_t least =
        std::int64_t{left.heaviest.front()[Diagram::root]} + right.heaviest.front()[Diagram::root] - slack;

    // Each node is a pair of the two strips' nodes, with the weight of the heaviest path to it.
    std::vector<NodePair> pairs{{}, pair_of(Diagram::root, Diagram::root)};
    std::vector<std::int32_t> reached(2, 0);
    std::vector<std::int32_t> next_reached;
    LayerStates<NodePair> next;
    std::size_t left_layer = 0;
    std::size_t right_layer = 0;
    for (const int vertex : strip.vertices) {
        const std::int64_t width = std::ssize(pairs);
        if (meter.spend(5 * width) || nodes_left.fetch_sub(width + Diagram::layer_upkeep) < width) return std::nullopt;
        const Passage in_left(left, left_layer, vertex);
        const Passage in_right(right, right_layer, vertex);
        strip.shares.push_back(in_left.share + in_right.share);
        next.reset(2 * pairs.size());
        next_reached.assign(2 * pairs.size(), Diagram::no_path);
        const auto follow = [&](std::uint32_t left_node, std::uint32_t right_node, std::int32_t weight) {
            const std::int64_t promise =
                std::int64_t{weight} + in_left.heaviest_below[left_node] + in_right.heaviest_below[right_node];
            if (promise < least || left_node == Diagram::dead || right_node == Diagram::dead) return Diagram::dead;
            const std::uint32_t node = next.number(pair_of(left_node, right_node));
            next_reached[node] = std::max(next_reached[node], weight);
            return node;
        };
        std::vector<Diagram::Node>& layer = diagram.layers.emplace_back(pairs.size());
        for (std::size_t node = Diagram::root; node < pairs.size(); ++node) {
            const Diagram::Node left_arcs = in_left.arcs_of(first_of(pairs[node]));
            const Diagram::Node right_arcs = in_right.arcs_of(second_of(pairs[node]));
            layer[node] = {follow(left_arcs.leave, right_arcs.leave, reached[node]),
                           follow(left_arcs.take, right_arcs.take, reached[node] + in_left.weight + in_right.weight)};
        }
        pairs.swap(next.states());
        reached.swap(next_reached);
    }
    diagram.layers.emplace_back(Diagram::root + 1);
    diagram.shrink(meter);
    if (meter.stopped()) return std::nullopt;
    return strip;
}

}  // namespace fewest::graph
