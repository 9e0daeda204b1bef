// The part of Strips that goes into checkpoints.
#include <algorithm>
#include <functional>

#include "graph/stored.hpp"
#include "graph/strips/strips.hpp"

namespace fewest::graph {

std::string Strips::saved_shares() const {
    tasks::Packer packer;
    packer.number(balances_);
    for (const Strip& strip : strips_) {
        for (const std::vector<double>* shares : {&strip.shares, &strip.warmer_shares}) {
            packer.number(shares->size());
            for (const double share : *shares) packer.number(__builtin_bit_cast(std::uint64_t, share));
        }
    }
    return packer.take();
}

void Strips::load_shares(std::string_view saved) {
    if (saved.empty()) return;
    tasks::Unpacker unpacker(saved);
    balances_ = unpacker.number<int>();
    for (auto strip = strips_.begin(); strip != strips_.end() && !unpacker.at_end(); ++strip) {
        for (std::vector<double>* shares : {&strip->shares, &strip->warmer_shares}) {
            const std::vector<std::uint64_t> bits = unpacker.numbers();
            if (bits.size() != strip->vertices.size()) continue;
            shares->clear();
            for (const std::uint64_t share : bits) shares->push_back(__builtin_bit_cast(double, share));
        }
    }
}

void Strips::write(tasks::Packer& packer) const {
    packer.number(least_worth_).number(strips_.size());
    for (const Strip& strip : strips_) {
        packer.numbers(strip.vertices);
        for (auto layer = strip.diagram.layers.rbegin() + 1; layer != strip.diagram.layers.rend(); ++layer) {
            packer.number(layer->size());
            for (const Diagram::Node node : *layer) packer.number(node.leave).number(node.take);
        }
    }
    packer.text(saved_shares());
}

Strips Strips::read(const Graph& graph, tasks::Unpacker& unpacker) {
    Strips result;
    result.least_worth_ = unpacker.number<Worth>();
    result.strips_.resize(unpacker.length());
    for (Strip& strip : result.strips_) {
        const Vertices& vertices = strip.vertices = read_indices(unpacker, graph.size());
        strip.shares.resize(vertices.size());
        auto& layers = strip.diagram.layers;
        layers.resize(vertices.size() + 1);
        layers.back().resize(Diagram::root + 1);
        for (auto layer = layers.rbegin() + 1; layer != layers.rend(); ++layer) {
            layer->resize(unpacker.length());
            for (Diagram::Node& node : *layer) {
                node = {unpacker.number<std::uint32_t>(), unpacker.number<std::uint32_t>()};
                tasks::Unpacker::require(std::max(node.leave, node.take) < layer[-1].size());
            }
            strip.diagram.size += std::ssize(*layer) + Diagram::layer_upkeep;
        }
        tasks::Unpacker::require(layers.front().size() > Diagram::root &&
                                 std::adjacent_find(vertices.begin(), vertices.end(), std::greater_equal<>()) ==
                                     vertices.end());
        result.nodes_ += strip.diagram.size;
    }
    result.set_dues(graph);
    result.index_places();
    for (int vertex = 0; vertex < graph.size(); ++vertex) tasks::Unpacker::require(!result.places_of(vertex).empty());
    result.load_shares(unpacker.text());
    // Or the first balance would carry on a change of temperature that never was.
    result.balances_ = 0;
    return result;
}

}  // namespace fewest::graph
