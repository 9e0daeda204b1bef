#include "graph/reductions/reductions.hpp"

#include <algorithm>

#include "graph/reductions/adjacency.hpp"
#include "graph/word_search.hpp"

namespace fewest::graph {
namespace {

class Reducer {
public:
    Reducer(const Graph& graph, Meter& meter, const ReductionRules& rules)
        : graph_(&graph),
          meter_(&meter),
          rules_(rules),
          adjacency_(graph, meter),
          state_(graph.size(), State::queued),
          left_(graph.size()),
          near_(graph.size()),
          near_twice_(graph.size()),
          place_bit_(graph.weights.size()) {
        // Like funnels, the rule trades one vertex for another whatever they weigh.
        if (graph.is_weighted()) rules_.unconfined = false;
    }

    Kernel run() {
        for (int vertex = 0; vertex < graph_->size() && !meter_->stopped(); ++vertex) {
            queue_.push_back(vertex);
            drain_queue();
        }
        // Confinement depends on distant vertices, so it is tried in whole passes, while they pay.
        for (int before = 2 * left_; rules_.unconfined && before - left_ > left_ / 200;) {
            before = left_;
            for (int vertex = 0; vertex < graph_->size() && !meter_->stopped(); ++vertex) {
                if (state_[vertex] == State::gone || !is_unconfined(vertex)) continue;
                discard(vertex);
                drain_queue();
            }
        }
        if (!meter_->stopped()) write_kernel();
        return std::move(kernel_);
    }

private:
    enum class State : std::uint8_t { queued, examined, gone };

    // The rules cost the square of the degree and hardly ever fire above this.
    static constexpr int highest_degree = 48;
    static constexpr int highest_weighed_degree = 16;
    static constexpr int largest_confining_set = 24;

    void wake(int vertex) {
        if (state_[vertex] != State::examined) return;
        state_[vertex] = State::queued;
        queue_.push_back(vertex);
    }

    void discard(int vertex) {
        for (const int neighbour : adjacency_[vertex]) wake(neighbour);
        adjacency_.isolate(vertex);
        state_[vertex] = State::gone;
        --left_;
    }

    void take(int vertex) {
        discard(vertex);
        kernel_.gains.append({&vertex, 1});
        kernel_.gained += graph_->weight(vertex);
    }

    void drain_queue() {
        while (!queue_.empty() && !meter_->stopped()) {
            const int vertex = queue_.back();
            queue_.pop_back();
            if (state_[vertex] != State::queued) continue;
            state_[vertex] = State::examined;
            examine(vertex);
        }
    }

    void examine(int vertex) {
        const auto around = adjacency_[vertex];
        const int degree = static_cast<int>(around.size());
        if (degree > highest_degree || meter_->spend(4 + degree * degree)) return;
        if (degree == 0) return take(vertex);
        if (graph_->is_weighted()) return examine_by_weight(vertex);
        near_.clear();
        for (const int neighbour : around) near_.add(neighbour);
        int missing_ends = 0;
        int outsider = -1;
        int most_missing = -1;
        for (const int neighbour : around) {
            int missing = degree - 1;
            for (const int other : adjacency_[neighbour]) missing -= static_cast<int>(near_.has(other));
            // Wherever a set has this neighbour, it could have the vertex instead.
            if (missing == 0 && rules_.domination) return discard(neighbour);
            missing_ends += missing;
            if (missing > most_missing) {
                most_missing = missing;
                outsider = neighbour;
            }
        }
        if (rules_.funnels && missing_ends == 2 * most_missing) fold_funnel(vertex, outsider);
    }

    // A neighbour goes if the vertex outweighs every set of its neighbours that has that one, since it can replace
    // them.
    void examine_by_weight(int vertex) {
        const auto around = adjacency_[vertex];
        const int degree = static_cast<int>(around.size());
        if (!rules_.domination || degree > highest_weighed_degree) return;
        WordGraph conflicts;
        WordWeights weights{};
        for (int place = 0; place < degree; ++place) place_bit_[around[place]] = static_cast<std::uint16_t>(bit(place));
        for (int place = 0; place < degree; ++place) {
            weights[place] = graph_->weight(around[place]);
            conflicts[place] = 0;
            for (const int other : adjacency_[around[place]]) conflicts[place] |= place_bit_[other];
        }
        for (const int neighbour : around) place_bit_[neighbour] = 0;
        Vertices outweighed;
        for (int place = 0; place < degree; ++place) {
            const int lead = graph_->weight(vertex) - weights[place];
            const Word companions = lowest_bits(degree) & ~conflicts[place] & ~bit(place);
            if (lead >= 0 && !has_set_above(conflicts, weights, companions, lead)) outweighed.push_back(around[place]);
        }
        for (const int neighbour : outweighed) discard(neighbour);
    }

    static bool has_set_above(const WordGraph& conflicts, const WordWeights& weights, Word candidates, int worth) {
        while (worth >= 0 && candidates != 0) {
            const int first = std::countr_zero(candidates);
            candidates ^= bit(first);
            if (has_set_above(conflicts, weights, candidates & ~conflicts[first], worth - weights[first])) return true;
        }
        return worth < 0;
    }

    // All neighbours of `vertex` but `outsider` form a clique, so some largest set has one of the two.
    // One of them stays free as long as a set avoids the other's private neighbours, which new edges ensure.
    void fold_funnel(int vertex, int outsider) {
        Vertices shared;
        Vertices beyond;
        for (const int other : adjacency_[outsider]) {
            if (other != vertex) (near_.has(other) ? shared : beyond).push_back(other);
        }
        Vertices gain{vertex, outsider};
        for (const int other : adjacency_[vertex]) {
            if (other != outsider && std::count(shared.begin(), shared.end(), other) == 0) gain.push_back(other);
        }
        const auto rivals = std::span<const int>(gain).subspan(2);
        const std::size_t edges_lost = adjacency_[vertex].size() + adjacency_[outsider].size() + 4 * shared.size();
        if (rivals.size() * beyond.size() > edges_lost) return;

        discard(vertex);
        discard(outsider);
        for (const int other : shared) discard(other);
        for (const int rival : rivals) {
            for (const int other : beyond) adjacency_.join(rival, other);
            for (const int other : adjacency_[rival]) wake(other);
        }
        kernel_.gains.append(gain);
        ++kernel_.gained;
    }

    // Suppose that every largest set has the vertex, and so has all of a set S. A neighbour of just one vertex of S
    // could be swapped in unless it has a neighbour further out. If it has one, that joins S; if none, we were wrong.
    bool is_unconfined(int vertex) {
        if (std::ssize(adjacency_[vertex]) > highest_degree) return false;
        near_.clear();
        near_twice_.clear();
        border_.clear();
        for (int size = 0, forced = vertex; forced >= 0 && size < largest_confining_set; ++size) {
            near_.add(forced);
            for (const int neighbour : adjacency_[forced]) {
                if (near_.add(neighbour)) {
                    border_.push_back(neighbour);
                } else {
                    near_twice_.add(neighbour);
                }
            }
            if (meter_->spend(4 + 4 * std::ssize(border_))) return false;
            forced = -1;
            for (const int candidate : border_) {
                if (near_twice_.has(candidate)) continue;
                const auto around = adjacency_[candidate];
                const auto is_far = [&](int other) { return !near_.has(other); };
                const auto far = std::find_if(around.begin(), around.end(), is_far);
                if (far == around.end()) return true;
                if (forced < 0 && std::none_of(far + 1, around.end(), is_far)) forced = *far;
            }
        }
        return false;
    }

    // The lines survive, since rules only delete vertices and add edges.
    void write_kernel() {
        std::vector<int> index(graph_->size(), -1);
        for (int vertex = 0; vertex < graph_->size(); ++vertex) {
            if (state_[vertex] == State::gone) continue;
            index[vertex] = static_cast<int>(kernel_.origins.size());
            kernel_.origins.push_back(vertex);
        }
        kernel_.graph = Subgraphs(*graph_).induced_by(kernel_.origins, *meter_);
        Lists edges;
        for (const int vertex : kernel_.origins) {
            if (meter_->spend(4 + std::ssize(adjacency_[vertex]))) return;
            near_.clear();
            kernel_.graph.for_each_line_neighbour(index[vertex], [&](int neighbour) { near_.add(neighbour); });
            for (const int neighbour : adjacency_[vertex]) {
                if (!near_.has(index[neighbour])) edges.add(index[neighbour]);
            }
            edges.close();
        }
        kernel_.graph.edges = std::move(edges);
    }

    const Graph* graph_;
    Meter* meter_;
    ReductionRules rules_;
    Adjacency adjacency_;
    std::vector<State> state_;
    int left_;
    Vertices queue_;
    Vertices border_;
    Marks near_;
    Marks near_twice_;
    // Under weights: for the neighbours of one vertex, a bit each.
    std::vector<std::uint16_t> place_bit_;
    Kernel kernel_;
};

}  // namespace

Vertices Kernel::lift(std::span<const int> set, int unreduced_size) const {
    Vertices lifted;
    std::vector<char> taken(unreduced_size, 0);
    const auto take = [&](int vertex) {
        lifted.push_back(vertex);
        taken[vertex] = 1;
    };
    for (const int vertex : set) take(origins[vertex]);
    for (int step = gains.size() - 1; step >= 0; --step) {
        const auto gain = gains[step];
        const bool has_rival =
            gain.size() > 2 && std::any_of(gain.begin() + 2, gain.end(), [&](int rival) { return taken[rival] != 0; });
        take(gain[has_rival ? 1 : 0]);
    }
    return lifted;
}

Kernel reduce(const Graph& graph, Meter& meter, const ReductionRules& rules) {
    // Neighbour lists with room to grow, the marks, and the kernel itself.
    if (!meter.afford(12 * graph.expanded_extent() + std::int64_t{40} * graph.size())) return {};
    return Reducer(graph, meter, rules).run();
}

}  // namespace fewest::graph
