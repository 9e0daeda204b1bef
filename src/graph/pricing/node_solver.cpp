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
        const std::int64_t slack = price(program, meter) - target_ * program.scale.parts;
        if (slack < 0) return;
        if (!settle_by_profit(program, slack)) break;
        if (!restrictor_.restrict(program, fates_, spare_)) return;
        // The node stays open, so that a stop is never taken for a refutation.
        if (meter.stopped()) return children.push_back(spare_);
        std::swap(program, spare_);
    }
    const int variable = choose_variable(program);
    for (const Fate fate : {Fate::out, Fate::in}) {
        child_fates_ = fates_;
        child_fates_[variable] = fate;
        meter.spend(program.extent());
        if (restrictor_.restrict(program, child_fates_, spare_)) children.push_back(spare_);
    }
}

// Improves the prices until the bound closes the node, or the values show that it will not.
std::int64_t NodeSolver::price(Program& program, Meter& meter) {
    constexpr int most_rounds = 30;
    constexpr int least_rounds = 5;
    constexpr float margin = 0.1F;
    const auto target = static_cast<double>(target_) / program.scale.typical;
    relaxation_.start(program);
    double last_worth = 0;
    for (int round = 1; round <= most_rounds; ++round) {
        const Relaxation::Estimate estimate = relaxation_.improve();
        if (meter.spend(program.extent()) || estimate.bound < target - 0.01 / program.scale.typical) break;
        if (round >= least_rounds && std::min(last_worth, estimate.worth) > target + margin) break;
        last_worth = estimate.worth;
    }
    return relaxation_.certify(program);
}

// Returns whether so much is settled that the program should be priced again before branching.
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
int NodeSolver::choose_variable(const Program& program) {
    rivalry_.assign(program.names.size(), 0);
    for (const Row& row : program.rows) {
        if (row.gate != no_gate || row.limit == 0) continue;
        const auto members = program.members_of(row);
        float fill = 0;
        for (const int member : members) fill += program.values[member];
        const float scale = 1 / static_cast<float>(row.limit);
        for (const int member : members) rivalry_[member] += (fill - program.values[member]) * scale;
    }
    int chosen = -1;
    float highest = 0;
    for (int variable = 0; variable < program.variables(); ++variable) {
        if (fates_[variable] != Fate::open) continue;
        const float value = program.values[variable];
        const float weight = variable < program.vertices ? 1 : 4;
        const float score = weight * value * ((1 - value) * rivalry_[variable] + 1e-3F);
        if (chosen >= 0 && score <= highest) continue;
        highest = score;
        chosen = variable;
    }
    return chosen;
}

void NodeSolver::finish_in_a_word(const Program& program, Incumbent& best) {
    Vertices set = program.taken;
    const Vertices rest = heaviest_among(*graph_, program.open_vertices(), target_ - graph_->worth_of(set), place_);
    set.insert(set.end(), rest.begin(), rest.end());
    best.offer(std::move(set));
}

}  // namespace fewest::graph
