#include "graph/annealing.hpp"

#include <algorithm>
#include <cmath>

namespace fewest::graph {

Annealer::Annealer(const Graph& graph, std::uint64_t seed)
    : graph_(&graph),
      random_(seed),
      in_set_(graph.size(), 0),
      around_(graph.size()),
      on_side_(graph.sides.size()),
      in_best_(graph.size(), 0),
      is_changed_(graph.size()) {}

void Annealer::toggle(int vertex) {
    const int change = in_set_[vertex] != 0 ? -1 : 1;
    const auto count = [&](Tally& tally) {
        tally.count += change;
        tally.mix ^= vertex;
    };
    in_set_[vertex] ^= 1;
    size_ += change;
    for (const int neighbour : graph_->edges[vertex]) count(around_[neighbour]);
    for (const int side : graph_->sides_of(vertex)) count(on_side_[side]);
    if (is_changed_.add(vertex)) changed_.push_back(vertex);
}

// A rival counts once for each way in which it conflicts, which only makes a move look worse.
int Annealer::rivals_of(int vertex) const {
    int rivals = around_[vertex].count;
    for (const int side : graph_->sides_of(vertex)) {
        rivals += on_side_[side ^ 1].count + (Graph::is_holding(side) ? on_side_[side].count : 0);
    }
    return rivals;
}

void Annealer::insert(int vertex) {
    const auto evict = [&](const Tally& tally, std::span<const int> group) {
        for (auto member = group.begin(); tally.count > 1; ++member) {
            if (in_set_[*member] != 0) toggle(*member);
        }
        if (tally.count == 1) toggle(tally.mix);
    };
    evict(around_[vertex], graph_->edges[vertex]);
    for (const int side : graph_->sides_of(vertex)) {
        evict(on_side_[side ^ 1], graph_->sides[side ^ 1]);
        if (Graph::is_holding(side)) evict(on_side_[side], graph_->sides[side]);
    }
    toggle(vertex);
}

void Annealer::remember_if_best() {
    if (size_ <= best_size_) return;
    best_size_ = size_;
    for (const int vertex : changed_) in_best_[vertex] = in_set_[vertex];
    changed_.clear();
    is_changed_.clear();
}

void Annealer::sweep(int most_rivals, double chance, Meter& meter) {
    constexpr int block = 4096;
    // Losing moves are tried at random strides, which saves a random number for every other vertex.
    const int stride = chance > 0 ? static_cast<int>(2 / chance) : 0;
    int until_risk = chance > 0 ? random_.below(stride / 2) : graph_->size();
    const bool backwards = (random_.next() & 1U) != 0;
    for (int first = 0; first < graph_->size(); first += block) {
        const int last = std::min(first + block, graph_->size());
        if (meter.spend(work_per_vertex * (last - first))) return;
        for (int step = first; step < last; ++step) {
            const int vertex = backwards ? graph_->size() - 1 - step : step;
            int allowed = most_rivals;
            if (until_risk-- == 0) {
                until_risk = random_.below(stride);
                for (allowed = 2; random_.below(stride) < 2;) ++allowed;
            }
            if (in_set_[vertex] != 0 || around_[vertex].count > allowed) continue;
            // Making every even swap would only push the set along with the sweep.
            const int rivals = rivals_of(vertex);
            if (rivals > allowed || (rivals == 1 && (random_.next() & 1U) != 0)) continue;
            insert(vertex);
            remember_if_best();
        }
    }
}

void Annealer::run(Incumbent& best, std::int64_t work, Meter& meter) {
    constexpr double first_chance = 0.025;
    constexpr double last_chance = 0.001;

    for (const int vertex : best.set()) {
        if (in_set_[vertex] == 0) insert(vertex);
    }
    best_size_ = 0;
    remember_if_best();
    const auto goes_on = [&] {
        if (best_size_ > best.size()) best.announce(best_size_, best.bound());
        return best_size_ < best.bound() && !meter.stopped();
    };

    const std::int64_t sweeps = work / (work_per_vertex * graph_->size());
    for (std::int64_t done = 0; done < sweeps && goes_on(); ++done) {
        const double progress = static_cast<double>(done) / static_cast<double>(sweeps);
        sweep(1, first_chance * std::pow(last_chance / first_chance, progress), meter);
    }
    // On long lines even a tiny chance of losing undoes all gains, so the run ends with none, for as long as it climbs.
    // Far from the bound, single gains on a large graph do not count as climbing.
    constexpr int patience = 30;
    for (int idle = 0, last_size = size_; idle < patience && goes_on(); ++idle) {
        sweep(1, 0, meter);
        // On an empty line, some swap nearly always comes before the one free vertex.
        if (graph_->lines() > 0) sweep(0, 0, meter);
        if (size_ - last_size <= (best.bound() - size_) / 16) continue;
        last_size = size_;
        idle = 0;
    }

    if (best_size_ <= best.size()) return;
    Vertices set;
    for (int vertex = 0; vertex < graph_->size(); ++vertex) {
        if (in_best_[vertex] != 0) set.push_back(vertex);
    }
    best.offer(std::move(set));
}

}  // namespace fewest::graph
