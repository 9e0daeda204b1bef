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
        Pull<float>& pull = pulls_[variable];
        pull.mobility = mobility_in(pull.mobility);
        pull.value = program.values[variable] + pull.mobility * static_cast<float>(profits_[variable]) / price_unit;
    }
}

Relaxation::Estimate Relaxation::improve(bool is_calm) {
    Program& program = *program_;
    Estimate estimate{taken_worth_, taken_worth_};
    for (auto row = program.rows.rbegin(); is_calm && row != program.rows.rend(); ++row) {
        move_price(*row, program.members_of(*row), pulls_.data(), 1.0F);
    }
    for (Row& row : program.rows) {
        move_price(row, program.members_of(row), pulls_.data(), is_calm ? 1 : usual_overshoot);
        estimate.bound += row.price * static_cast<float>(row.limit);
    }
    for (int variable = 0; variable < program.variables(); ++variable) {
        estimate.bound += move_value(program.values[variable], pulls_[variable]);
        estimate.worth += program.values[variable] * worths_[variable];
    }
    return estimate;
}

}  // namespace fewest::graph
