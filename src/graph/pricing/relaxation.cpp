#include "graph/pricing/relaxation.hpp"

#include <algorithm>
#include <cmath>

namespace fewest::graph {
namespace {

// Useful prices are near 1. With this limit, no sum over a program overflows.
constexpr float highest_price = 64;

}  // namespace

std::int64_t Relaxation::certify(const Program& program) {
    profits_.assign(program.names.size(), 0);
    const Graph& graph = *program.graph;
    for (int vertex = 0; vertex < program.vertices; ++vertex) {
        profits_[vertex] = graph.weight(program.names[vertex]) * program.scale.parts;
    }
    std::int64_t bound = graph.worth_of(program.taken) * program.scale.parts;
    const auto price_unit = static_cast<double>(program.scale.price_unit());
    for (const Row& row : program.rows) {
        // The first test also turns away a price that is not a number.
        if (!(std::abs(row.price) < highest_price) || row.price == 0 || (row.price < 0 && !row.is_equation)) continue;
        const auto price = static_cast<std::int64_t>(row.price * price_unit);
        bound += price * row.limit;
        for (const int member : program.members_of(row)) profits_[member] -= price;
        if (row.gate != no_gate) profits_[row.gate] += price;
    }
    for (const std::int64_t profit : profits_) bound += std::max<std::int64_t>(profit, 0);
    return bound;
}

std::int64_t Relaxation::loss_under(std::span<const Fate> fates) const {
    std::int64_t loss = 0;
    for (std::size_t variable = 0; variable < fates.size(); ++variable) {
        const std::int64_t profit = profits_[variable];
        if (fates[variable] == (profit > 0 ? Fate::out : Fate::in)) loss += std::abs(profit);
    }
    return loss;
}

void Relaxation::start(Program& program) {
    program_ = &program;
    certify(program);
    const auto price_unit = static_cast<float>(program.scale.price_unit());
    const auto typical = static_cast<float>(program.scale.typical);
    taken_worth_ = static_cast<double>(program.graph->worth_of(program.taken)) / typical;
    worths_.assign(program.names.size(), 0);
    for (int vertex = 0; vertex < program.vertices; ++vertex) {
        worths_[vertex] = static_cast<float>(program.graph->weight(program.names[vertex])) / typical;
    }
    pulls_.assign(program.names.size(), {});
    for (const int member : program.members) pulls_[member].mobility += 1;
    for (int variable = 0; variable < program.variables(); ++variable) {
        Pull& pull = pulls_[variable];
        pull.mobility = mobility_in(pull.mobility);
        pull.value = program.values[variable] + pull.mobility * static_cast<float>(profits_[variable]) / price_unit;
    }
}

// The members' positive pulls, and the mobility behind them, if the price rose by `step`.
inline Relaxation::Pull Relaxation::fill_of(std::span<const int> members, float step) const {
    Pull fill;
    for (const int member : members) {
        const Pull pull = pulls_[member];
        const float value = pull.value - step * pull.mobility;
        fill.value += value + std::abs(value);
        fill.mobility += pull.mobility + std::copysign(pull.mobility, value);
    }
    return {fill.value / 2, fill.mobility / 2};
}

// One Newton step towards the price at which the row is just full.
inline void Relaxation::move_price(Row& row) {
    const auto members = program_->members_of(row);
    auto room = static_cast<float>(row.limit);
    float gate_mobility = 0;
    if (row.gate != no_gate) {
        room += std::max(pulls_[row.gate].value, 0.0F);
        gate_mobility = pulls_[row.gate].mobility;
    }
    const Pull fill = fill_of(members, 0);
    if (row.price == 0 && fill.value <= room && !row.is_equation) return;
    float step = (fill.value - room) / (fill.mobility + gate_mobility + damping);
    if (step < 0 && std::ssize(members) > longest_unchecked_row) {
        const Pull after = fill_of(members, step);
        const float excess = after.value - room - step * gate_mobility;
        if (excess > 0) step += excess / (after.mobility + gate_mobility);
    }
    if (std::ssize(members) <= longest_overshooting_row) step *= overshoot;
    if (!row.is_equation) step = std::max(step, -row.price);
    row.price += step;
    for (const int member : members) pulls_[member].value -= step * pulls_[member].mobility;
    if (row.gate != no_gate) pulls_[row.gate].value += step * gate_mobility;
}

Relaxation::Estimate Relaxation::improve() {
    Program& program = *program_;
    Estimate estimate{taken_worth_, taken_worth_};
    for (Row& row : program.rows) {
        move_price(row);
        estimate.bound += row.price * static_cast<float>(row.limit);
    }
    for (int variable = 0; variable < program.variables(); ++variable) {
        Pull& pull = pulls_[variable];
        float& value = program.values[variable];
        const float drift = pull.value - value;
        value = std::min((pull.value + std::abs(pull.value)) / 2, 1.0F);
        pull.value = value + drift;
        estimate.bound += (drift + std::abs(drift)) / (2 * pull.mobility);
        estimate.worth += value * worths_[variable];
    }
    return estimate;
}

}  // namespace fewest::graph
