#include "graph/reductions/transfers.hpp"

#include <algorithm>

namespace fewest::graph {
namespace {

class Transferrer {
public:
    Transferrer(const Graph& graph, Meter& meter) : graph_(&graph), meter_(&meter), marks_(graph.size()) {}

    Transfers run() {
        std::vector<int>& weights = transfers_.weights = graph_->weights;
        const auto quartile = weights.begin() + std::ssize(weights) / 4;
        std::nth_element(weights.begin(), quartile, weights.end());
        const Worth least = Worth{*quartile} * towering_factor();
        weights = graph_->weights;
        // A look at one vertex walks its lines, so on a crowded board of sliders not all can have one.
        const std::int64_t end = meter_->spent() + 200 * graph_->extent();
        for (int before = -1; before < transfers_.steps.size();) {
            before = transfers_.steps.size();
            for (int vertex = 0; vertex < graph_->size() && meter_->spent() < end && !meter_->stopped(); ++vertex) {
                if (weights[vertex] > least) examine(vertex);
            }
        }
        if (transfers_.steps.size() == 0) weights.clear();
        return std::move(transfers_);
    }

private:
    void mark_neighbours(int vertex, Vertices* into = nullptr) {
        marks_.clear();
        std::int64_t visits = 4;
        graph_->for_each_neighbour(vertex, [&](int other) {
            ++visits;
            if (marks_.add(other) && into != nullptr && transfers_.weights[other] > 0) into->push_back(other);
        });
        meter_->spend(visits);
    }

    // Moves a clique around the heaviest of `around_` to `clique_`.
    void split_off_clique() {
        clique_.clear();
        for (joinable_ = around_; !joinable_.empty();) {
            clique_.push_back(joinable_.front());
            mark_neighbours(joinable_.front());
            std::erase_if(joinable_, [&](int other) { return !marks_.has(other); });
        }
        marks_.clear();
        for (const int member : clique_) marks_.add(member);
        std::erase_if(around_, [&](int other) { return marks_.has(other); });
    }

    void examine(int vertex) {
        std::vector<int>& weights = transfers_.weights;
        around_.clear();
        mark_neighbours(vertex, &around_);
        std::stable_sort(around_.begin(), around_.end(), [&](int a, int b) { return weights[a] > weights[b]; });
        Vertices step{vertex};
        Worth lead = weights[vertex];
        for (const int other : around_) lead -= weights[other];
        if (lead >= 0) {
            for (const int other : around_) weights[other] = 0;
            lead = weights[vertex];
        } else {
            split_off_clique();
            step.insert(step.end(), clique_.begin(), clique_.end());
            // A set of the other neighbours has one member of each of their cliques at most.
            for (lead = weights[vertex]; !around_.empty() && lead > 0; lead -= weights[clique_.front()]) {
                split_off_clique();
            }
            // Only a large step is worth making, which also keeps the steps few.
            if (2 * lead <= weights[vertex]) return;
        }
        for (const int member : step) weights[member] = static_cast<int>(std::max<Worth>(weights[member] - lead, 0));
        transfers_.steps.append(step);
        transfers_.gained += lead;
    }

    const Graph* graph_;
    Meter* meter_;
    Marks marks_;
    Vertices around_;
    Vertices joinable_;
    Vertices clique_;
    Transfers transfers_;
};

}  // namespace

Vertices Transfers::lift(const Graph& graph, std::span<const int> set) const {
    std::vector<char> is_in(graph.size(), 0);
    for (const int vertex : set) is_in[vertex] = static_cast<char>(weights[vertex] > 0);
    for (int index = steps.size() - 1; index >= 0; --index) {
        const auto step = steps[index];
        if (std::any_of(step.begin(), step.end(), [&](int member) { return is_in[member] != 0; })) continue;
        graph.for_each_neighbour(step.front(), [&](int other) { is_in[other] = 0; });
        is_in[step.front()] = 1;
    }
    Vertices lifted = all_vertices(graph.size());
    std::erase_if(lifted, [&](int vertex) { return is_in[vertex] == 0; });
    return lifted;
}

Transfers transfer_weights(const Graph& graph, Meter& meter) {
    return graph.is_weighted() ? Transferrer(graph, meter).run() : Transfers();
}

}  // namespace fewest::graph
