#include "graph/strips/front.hpp"

namespace fewest::graph {

Front::Front(const Graph& graph, const Strips& strips, Worth target)
    : graph_(&graph),
      strips_(&strips),
      frontier_(graph.edges),
      words_((frontier_.slots + 31) / 32),
      stride_(words_ + strips.all().size()),
      least_promise_(target * strips.unit()),
      partials_(1),
      states_(stride_, Diagram::root) {
    for (const Strips::Strip& strip : strips.all()) {
        partials_.front().prospect += std::int64_t{strips.grain()} * strip.heaviest.front()[Diagram::root];
    }
    std::fill_n(states_.begin(), words_, 0);
}

void Front::prepare(int vertex) {
    steps_.clear();
    for (const Strips::Place place : strips_->places_of(vertex)) {
        const Strips::Strip& strip = strips_->all()[place.strip];
        steps_.push_back({words_ + place.strip, strip.diagram.layers[place.layer].data(),
                          strip.heaviest[place.layer].data(), strip.heaviest[place.layer + 1].data()});
    }
    blocks_.assign(words_, 0);
    for (const int neighbour : graph_->edges[vertex]) {
        const int slot = frontier_.slot_of[neighbour];
        if (neighbour > vertex) blocks_[slot / 32] |= 1U << (slot % 32);
    }
    next_partials_.clear();
    next_states_.resize(std::max(next_states_.size(), 2 * partials_.size() * stride_));
    shift_ = std::countl_zero(Word{3 * partials_.size()});
    table_.assign(std::size_t{1} << (word_bits - shift_), 0);
}

}  // namespace fewest::graph
