#include "graph/pricing/node_solver.hpp"

#include <algorithm>
#include <cmath>

namespace fewest::graph {

NodeSolver::NodeSolver(const Graph& graph, Worth target)
    : graph_(&graph), target_(target), restrictor_(graph), place_(graph.size(), -1) {}

void NodeSolver::split(Program& program, std::vector<Program>& children, Incumbent& best, Meter& meter) {
    while (true) {
        target_ = std::max(target_, best.worth() + 1);
        if (graph_->worth_of(program.taken) + graph_->worth_of(program.open_vertices()) < target_) return;
        if (program.vertices <= word_search_size()) {
            meter.spend(std::int64_t{64} * (program.vertices + 1));
            return finish_in_a_word(program, best);
        }
        const std::int64_t bound = relaxation_.certify(program);
        const std::int64_t slack = bound - target_ * program.scale.parts;
        if (slack < 0) return;
        // The node stays open, so that a stop is never taken for a refutation.
        if (meter.spend(2 * program.extent())) return children.push_back(program);
        if (!settle_by_profit(program, slack)) {
            choose_candidates(program);
            probe(program, meter);
            const std::optional<int> lane = settle_by_probes(program);
            if (!lane) return;
            if (*lane < 0) return branch(program, static_cast<float>(bound) / program.scale.price_unit(), children);
            probes_.copy_back(*lane, program);
        }
        if (!restrictor_.restrict(program, fates_, spare_)) return;
        std::swap(program, spare_);
    }
}

// No variable is settled at 1 yet, so no lane contradicts itself.
void NodeSolver::start_lanes(const Program& program) {
    probes_.start(program, fates_);
    for (int variable = 0; variable < program.vertices; ++variable) place_[program.names[variable]] = variable;
    for (int lane = 0; lane < Probes::lanes; ++lane) {
        lane_fates_[lane] = fates_;
        const auto settle = [&](int variable, Fate fate) {
            lane_fates_[lane][variable] = fate;
            probes_.settle(lane, variable, fate);
        };
        const int candidate = candidates_[lane / 2];
        const Fate fate = lane % 2 == 0 ? Fate::out : Fate::in;
        settle(candidate, fate);
        for_each_excluded(*graph_, program.names[candidate], fate, [&](int vertex) {
            if (place_[vertex] >= 0) settle(place_[vertex], Fate::out);
        });
    }
    for (const int vertex : program.open_vertices()) place_[vertex] = -1;
}

void NodeSolver::probe(const Program& program, Meter& meter) {
    // More rounds make smaller trees, up to about here. One that closes a lane has earned an early end.
    constexpr int most_rounds = 28;
    constexpr int least_rounds = 10;
    start_lanes(program);
    const float closing = (static_cast<float>(target_) - 0.001F) / static_cast<float>(program.scale.typical);
    for (int round = 1; round <= most_rounds; ++round) {
        bounds_ = probes_.improve();
        if (meter.spend(program.extent())) return;
        int closed = 0;
        for (int lane = 0; lane < Probes::lanes; lane += 2) {
            if (std::max(bounds_[lane], bounds_[lane + 1]) < closing) return;
            closed += static_cast<int>(std::min(bounds_[lane], bounds_[lane + 1]) < closing);
        }
        if (round >= least_rounds && closed > 0) return;
    }
}

// The lanes work in floating point, so their word counts only once the integers agree.
bool NodeSolver::is_refuted(int lane, Program& program) {
    if (bounds_[lane] * static_cast<float>(program.scale.typical) >= static_cast<float>(target_)) return false;
    probes_.copy_back(lane, program);
    const std::int64_t bound = relaxation_.certify(program);
    return bound - relaxation_.loss_under(lane_fates_[lane]) < target_ * program.scale.parts;
}

std::optional<int> NodeSolver::settle_by_probes(Program& program) {
    // The candidate most likely to close the node goes first.
    std::array<int, candidates> order{0, 2, 4, 6};
    const auto higher_bound = [&](int lane) { return std::max(bounds_[lane], bounds_[lane + 1]); };
    std::swap(order.front(), *std::min_element(order.begin(), order.end(),
                                               [&](int a, int b) { return higher_bound(a) < higher_bound(b); }));
    int tightest = -1;
    for (const int lane : order) {
        const bool cannot_be_out = is_refuted(lane, program);
        const bool cannot_be_in = is_refuted(lane + 1, program);
        if (cannot_be_out && cannot_be_in) return std::nullopt;
        if (!cannot_be_out && !cannot_be_in) continue;
        fates_[candidates_[lane / 2]] = cannot_be_out ? Fate::in : Fate::out;
        const int left = cannot_be_out ? lane + 1 : lane;
        if (tightest < 0 || bounds_[left] < bounds_[tightest]) tightest = left;
    }
    return tightest;
}

// On the candidate whose branches both lower the bound most. Where none moves it, the first is best.
void NodeSolver::branch(Program& program, float bound, std::vector<Program>& children) {
    const auto fall = [&](int lane) { return std::max(bound - bounds_[lane], 0.0F) + 0.05F; };
    int chosen = 0;
    for (int lane = 2; lane < Probes::lanes; lane += 2) {
        if (fall(lane) * fall(lane + 1) > fall(chosen) * fall(chosen + 1) + 1e-4F) chosen = lane;
    }
    for (const int lane : {chosen, chosen + 1}) {
        probes_.copy_back(lane, program);
        if (restrictor_.restrict(program, lane_fates_[lane], spare_)) children.push_back(spare_);
    }
}

// Returns whether so much is settled that the program is worth shrinking first.
bool NodeSolver::settle_by_profit(const Program& program, std::int64_t slack) {
    fates_.assign(program.names.size(), Fate::open);
    int left_out = 0;
    bool any_in = false;
    for (int variable = 0; variable < program.variables(); ++variable) {
        const std::int64_t profit = relaxation_.profit(variable);
        if (profit > slack) {
            fates_[variable] = Fate::in;
            any_in = true;
        } else if (-profit > slack) {
            fates_[variable] = Fate::out;
            ++left_out;
        }
    }
    return any_in || 4 * left_out >= program.variables();
}

// Both branches should move the relaxation: a value near one half, in rows whose other members hold much.
// A gate counts for more, since each of its branches settles a whole side of a line.
void NodeSolver::choose_candidates(const Program& program) {
    rivalry_.assign(program.names.size(), 0);
    for (const Row& row : program.rows) {
        if (row.gate != no_gate || row.limit == 0) continue;
        const auto members = program.members_of(row);
        float fill = 0;
        for (const int member : members) fill += program.values[member];
        const float scale = 1 / static_cast<float>(row.limit);
        for (const int member : members) rivalry_[member] += (fill - program.values[member]) * scale;
    }
    ranking_.clear();
    for (int variable = 0; variable < program.variables(); ++variable) {
        if (fates_[variable] != Fate::open) continue;
        const float value = program.values[variable];
        const float weight = variable < program.vertices ? 1 : 4;
        const float score = weight * value * ((1 - value) * rivalry_[variable] + 1e-3F);
        ranking_.emplace_back(score > 0 ? -score : 0, variable);
    }
    const auto found = std::min<std::ptrdiff_t>(candidates, std::ssize(ranking_));
    std::partial_sort(ranking_.begin(), ranking_.begin() + found, ranking_.end());
    for (int index = 0; index < candidates; ++index) candidates_[index] = ranking_[index % found].second;
}

void NodeSolver::finish_in_a_word(const Program& program, Incumbent& best) {
    Vertices set = program.taken;
    const Vertices rest = heaviest_among(*graph_, program.open_vertices(), target_ - graph_->worth_of(set), place_);
    set.insert(set.end(), rest.begin(), rest.end());
    best.offer(std::move(set));
}

}  // namespace fewest::graph
