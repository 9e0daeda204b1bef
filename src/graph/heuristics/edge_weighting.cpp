#include "graph/heuristics/edge_weighting.hpp"

#include <algorithm>
#include <tuple>

namespace fewest::graph {

EdgeWeighting::EdgeWeighting(const Graph& graph, std::uint64_t seed)
    : edges_(&graph.edges),
      random_(seed),
      weights_(static_cast<std::size_t>(graph.edges.total()), 1),
      burdens_(graph.size()),
      moved_at_(graph.size()),
      may_leave_(graph.size()) {
    burdens_.resize(burdens_.size() + block, inside);
}

void EdgeWeighting::run(Incumbent& best, std::int64_t work, Meter& meter) {
    const std::int64_t step_work = 30 + edges_->size() / 8 + 2 * edges_->total() / edges_->size();
    for (const std::int64_t end = meter.spent() + work; meter.spent() < end && !best.proven(); ++step_) {
        if (meter.spend(step_work)) return;
        if (conflicts_.empty() && members_ > best.worth()) {
            Vertices set = all_vertices(edges_->size());
            std::erase_if(set, [&](int vertex) { return burdens_[vertex] < inside; });
            best.offer(std::move(set));
        } else if (members_ <= best.worth()) {
            put_in(lightest_outside(-1));
        } else {
            swap_out_of_conflict();
            weigh_conflicts();
        }
    }
}

void EdgeWeighting::swap_out_of_conflict() {
    const auto [first, second] = conflicts_[random_.below(static_cast<int>(conflicts_.size()))];
    const auto rank = [&](int vertex) { return std::tuple(may_leave_[vertex], burdens_[vertex], -moved_at_[vertex]); };
    const int leaver = rank(first) > rank(second) ? first : second;
    move(leaver, -1);
    std::erase_if(conflicts_, [&](auto edge) { return edge.first == leaver || edge.second == leaver; });
    put_in(lightest_outside(leaver));
}

void EdgeWeighting::weigh_conflicts() {
    const auto burden = [&](int from, int to) {
        const auto around = (*edges_)[from];
        ++weights_[edges_->start_of(from) + (std::find(around.begin(), around.end(), to) - around.begin())];
        ++burdens_[to];
    };
    for (const auto& [first, second] : conflicts_) {
        burden(first, second);
        burden(second, first);
    }
    added_weight_ += std::ssize(conflicts_);
    if (added_weight_ < weight_between_halvings() * edges_->total()) return;
    added_weight_ = 0;
    for (int vertex = 0, arc = 0; vertex < edges_->size(); ++vertex) {
        for (const int other : (*edges_)[vertex]) {
            const int forgotten = weights_[arc] / 2;
            weights_[arc++] -= forgotten;
            if (burdens_[vertex] >= inside) burdens_[other] -= forgotten;
        }
    }
}

// Of equals, the one that has waited longest. If no other vertex is outside, it is `but` after all.
int EdgeWeighting::lightest_outside(int but) const {
    int least = inside - 1;
    int oldest = but;
    for (int first = 0; first < edges_->size(); first += block) {
        // Most blocks have no vertex as light as the lightest so far, which vectors see at once.
        int signs = 0;
        for (int vertex = first; vertex < first + block; ++vertex) signs |= burdens_[vertex] - least - 1;
        for (int vertex = first; signs < 0 && vertex < first + block; ++vertex) {
            if (burdens_[vertex] > least || vertex == but) continue;
            if (burdens_[vertex] < least || moved_at_[vertex] < moved_at_[oldest]) oldest = vertex;
            least = burdens_[vertex];
        }
    }
    return oldest;
}

void EdgeWeighting::move(int vertex, int sign) {
    members_ += sign;
    burdens_[vertex] += sign * inside;
    moved_at_[vertex] = step_;
    int arc = edges_->start_of(vertex);
    for (const int other : (*edges_)[vertex]) {
        burdens_[other] += sign * weights_[arc++];
        may_leave_[other] = 1;
    }
}

void EdgeWeighting::put_in(int vertex) {
    move(vertex, 1);
    may_leave_[vertex] = 0;
    for (const int other : (*edges_)[vertex]) {
        if (burdens_[other] >= inside) conflicts_.emplace_back(vertex, other);
    }
}

}  // namespace fewest::graph
