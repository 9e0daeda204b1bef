#include "graph/heuristics/annealing.hpp"

#include <algorithm>
#include <cmath>

namespace fewest::graph {

Annealer::Annealer(const Graph& graph, std::uint64_t seed)
    : graph_(&graph),
      random_(seed),
      in_set_(graph.size(), 0),
      around_(graph.size()),
      on_side_(graph.sides.size()),
      weight_around_(graph.weights.size()),
      weight_on_side_(graph.is_weighted() ? graph.sides.size() : 0),
      in_best_(graph.size(), 0),
      is_changed_(graph.size()) {}

void Annealer::toggle(int vertex) {
    const int change = in_set_[vertex] != 0 ? -1 : 1;
    const auto count = [&](Members& members) {
        members.count += change;
        members.mix ^= vertex;
    };
    in_set_[vertex] ^= 1;
    const int gain = change * graph_->weight(vertex);
    worth_ += gain;
    for (const int neighbour : graph_->edges[vertex]) count(around_[neighbour]);
    for (const int side : graph_->sides_of(vertex)) count(on_side_[side]);
    if (is_changed_.add(vertex)) changed_.push_back(vertex);
    if (!graph_->is_weighted()) return;
    for (const int neighbour : graph_->edges[vertex]) weight_around_[neighbour] += gain;
    for (const int side : graph_->sides_of(vertex)) weight_on_side_[side] += gain;
}

// A rival counts once for each way in which it conflicts, which only makes a move look worse.
int Annealer::rivals_of(int vertex) const {
    int rivals = around_[vertex].count;
    for (const int side : graph_->sides_of(vertex)) {
        rivals += on_side_[side ^ 1].count + (Graph::is_holding(side) ? on_side_[side].count : 0);
    }
    return rivals;
}

Worth Annealer::weight_of_rivals(int vertex) const {
    Worth weight = weight_around_[vertex];
    for (const int side : graph_->sides_of(vertex)) {
        weight += weight_on_side_[side ^ 1] + (Graph::is_holding(side) ? weight_on_side_[side] : 0);
    }
    return weight;
}

void Annealer::insert(int vertex) {
    const auto evict = [&](const Members& members, std::span<const int> group) {
        for (auto member = group.begin(); members.count > 1; ++member) {
            if (in_set_[*member] != 0) toggle(*member);
        }
        if (members.count == 1) toggle(members.mix);
    };
    evict(around_[vertex], graph_->edges[vertex]);
    for (const int side : graph_->sides_of(vertex)) {
        evict(on_side_[side ^ 1], graph_->sides[side ^ 1]);
        if (Graph::is_holding(side)) evict(on_side_[side], graph_->sides[side]);
    }
    toggle(vertex);
}

void Annealer::remember_if_best() {
    if (worth_ <= best_worth_) return;
    best_worth_ = worth_;
    for (const int vertex : changed_) in_best_[vertex] = in_set_[vertex];
    changed_.clear();
    is_changed_.clear();
}

void Annealer::shake(int most_rivals, double chance, Meter& meter) {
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
            // Making every even swap would only push the set along with the order of visits.
            const int rivals = rivals_of(vertex);
            if (rivals > allowed || (rivals == 1 && (random_.next() & 1U) != 0)) continue;
            insert(vertex);
            remember_if_best();
        }
    }
}

void Annealer::shake_by_weight(double temperature, Meter& meter) {
    // Greater losses have a chance below 1 in 8,000, and are not worth a random number.
    const auto greatest_loss = static_cast<Worth>(9 * temperature);
    const bool backwards = (random_.next() & 1U) != 0;
    for (int step = 0; step < graph_->size(); ++step) {
        if (step % 64 == 0 && meter.spend(work_per_vertex * 64)) return;
        const int vertex = backwards ? graph_->size() - 1 - step : step;
        if (in_set_[vertex] != 0) continue;
        const Worth loss = weight_of_rivals(vertex) - graph_->weights[vertex];
        if (loss > greatest_loss) continue;
        const double odds = loss > 0 ? std::exp(static_cast<double>(loss) / temperature) : loss == 0 ? 1 : 0;
        if (random_.below(1 << 24) * (1 + odds) >= 1 << 24) continue;
        insert(vertex);
        remember_if_best();
    }
}

void Annealer::run(Incumbent& best, std::int64_t work, Meter& meter) {
    constexpr double first_chance = 0.025;
    constexpr double last_chance = 0.001;
    // Under weights the run starts as hot as without, and ends cold enough to tell nearly equal ones apart.
    const double first_temperature = 0.25 * static_cast<double>(graph_->total_worth()) / graph_->size();
    constexpr double cooling = 0.04;

    for (const int vertex : best.set()) {
        if (in_set_[vertex] == 0) insert(vertex);
    }
    best_worth_ = 0;
    remember_if_best();
    const Incumbent::Preview preview(best, [this] { return best_set(); });
    const auto goes_on = [&] {
        if (best_worth_ > best.worth()) best.announce(best_worth_, best.bound());
        return best_worth_ < best.bound() && !meter.stopped();
    };

    const std::int64_t shakes = work / (work_per_vertex * graph_->size());
    for (std::int64_t done = 0; done < shakes && goes_on(); ++done) {
        const double progress = static_cast<double>(done) / static_cast<double>(shakes);
        if (graph_->is_weighted()) {
            shake_by_weight(first_temperature * std::pow(cooling, progress), meter);
        } else {
            shake(1, first_chance * std::pow(last_chance / first_chance, progress), meter);
        }
    }
    // On long lines even a tiny chance of losing undoes all gains, so the run ends with none, for as long as it climbs.
    // Far from the bound, single gains on a large graph do not count as climbing.
    constexpr int most_idle_rounds = 30;
    Worth last_worth = worth_;
    for (int idle = 0; idle < most_idle_rounds && goes_on(); ++idle) {
        if (graph_->is_weighted()) {
            shake_by_weight(0, meter);
        } else {
            shake(1, 0, meter);
            // On an empty line, some swap nearly always comes before the one free vertex.
            if (graph_->lines() > 0) shake(0, 0, meter);
        }
        if (worth_ - last_worth <= (best.bound() - worth_) / 16) continue;
        last_worth = worth_;
        idle = 0;
    }

    if (best_worth_ > best.worth()) best.offer(best_set());
}

Vertices Annealer::best_set() const {
    Vertices set;
    for (int vertex = 0; vertex < graph_->size(); ++vertex) {
        if (in_best_[vertex] != 0) set.push_back(vertex);
    }
    return set;
}

}  // namespace fewest::graph
