#include "proof/removals/prices.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace fewest::proof {

Pricer::Pricer(std::vector<std::int64_t> weights, std::int64_t target, Budget& budget)
    : weights_(std::move(weights)),
      target_(target),
      budget_(&budget),
      pulls_(weights_.size()),
      mobilities_(weights_.size()) {
    const auto pieces = std::ssize(weights_) - std::count(weights_.begin(), weights_.end(), 0);
    scale_ = std::accumulate(weights_.begin(), weights_.end(), 0.0) / static_cast<double>(pieces);
}

void Pricer::start(const Node& node) {
    constexpr double rows_at_full_mobility = 8;
    for (const int variable : node.open) {
        pulls_[variable] = static_cast<double>(weights_[variable]) / scale_;
        mobilities_[variable] = 0;
    }
    for (const Node::Row& row : node.rows) {
        for (const int member : node.members_of(row)) {
            pulls_[member] -= row.price;
            mobilities_[member] += 1;
        }
        if (row.gate != graph::no_gate) pulls_[row.gate] += row.price;
    }
    for (const int variable : node.open) {
        mobilities_[variable] = rows_at_full_mobility / std::max(mobilities_[variable], rows_at_full_mobility);
        pulls_[variable] = node.values[variable] + mobilities_[variable] * pulls_[variable];
    }
}

// One Newton step of an augmented Lagrangian method, towards the price at which the row is just full.
inline void Pricer::move_price(const Node& node, Node::Row& row) {
    const auto members = node.members_of(row);
    const bool has_gate = row.gate != graph::no_gate;
    const double room = row.limit + (has_gate ? std::max(pulls_[row.gate], 0.0) : 0);
    const double gate_mobility = has_gate ? mobilities_[row.gate] : 0;
    const auto excess_and_slope = [&](double step) {
        double fill = 0;
        double slope = 0;
        for (const int member : members) {
            const double pull = pulls_[member] - step * mobilities_[member];
            fill += pull + std::abs(pull);
            slope += mobilities_[member] + std::copysign(mobilities_[member], pull);
        }
        return std::pair{fill / 2 - room - step * gate_mobility, slope / 2 + gate_mobility};
    };
    const auto [excess, slope] = excess_and_slope(0);
    if (row.price == 0 && excess <= 0 && !row.is_equation) return;
    double step = excess / (slope + 1);
    // A lower price can wake many members at once, so the step is checked and taken back in part.
    if (step < 0 && members.size() > 4) {
        const auto [later_excess, later_slope] = excess_and_slope(step);
        if (later_excess > 0) step += later_excess / later_slope;
    }
    // Short rows converge faster when each step goes a little too far.
    if (members.size() <= 16) step *= 1.4;
    if (!row.is_equation) step = std::max(step, -row.price);
    row.price += step;
    for (const int member : members) pulls_[member] -= step * mobilities_[member];
    if (has_gate) pulls_[row.gate] += step * gate_mobility;
}

double Pricer::improve(Node& node, int most_sweeps, bool hasty) {
    start(node);
    const double needed = static_cast<double>(target_ - node.taken) / scale_;
    double surplus = 0;
    for (int sweep = 1, steady_sweeps = 0; sweep <= most_sweeps && steady_sweeps < 5; ++sweep) {
        budget_->spend(node.extent());
        double bound = 0;
        double worth = 0;
        for (Node::Row& row : node.rows) {
            move_price(node, row);
            bound += row.price * row.limit;
        }
        for (const int variable : node.open) {
            double& value = node.values[variable];
            const double drift = pulls_[variable] - value;
            value = std::min((pulls_[variable] + std::abs(pulls_[variable])) / 2, 1.0);
            pulls_[variable] = value + drift;
            bound += (drift + std::abs(drift)) / (2 * mobilities_[variable]);
            worth += value * static_cast<double>(weights_[variable]) / scale_;
        }
        surplus = worth - needed;
        // The margin is for rounding.
        if (bound < needed - 0.03 / scale_) break;
        const bool is_steady =
            hasty ? sweep > std::ssize(node.open) / 64 && surplus > 0.1 / scale_ && bound - worth < 2 * surplus + 0.2
                  : surplus > 0 && std::abs(bound - worth) < 0.05 * surplus;
        steady_sweeps = is_steady ? steady_sweeps + 1 : 0;
    }
    return surplus;
}

Pricing Pricer::round(const Node& node) const {
    // Rounding costs each variable about half a unit. Prices are capped so that no sum can overflow.
    const double highest_price = 64.0 * static_cast<double>(*std::max_element(weights_.begin(), weights_.end()));
    const double most_units = 0x1p61 / (highest_price * 64 * static_cast<double>(node.extent() + std::ssize(weights_)));
    Pricing pricing;
    pricing.unit =
        static_cast<std::int64_t>(std::clamp(most_units, 1.0, 25.0 * static_cast<double>(node.open.size() + 1)));
    pricing.slack = (node.taken - target_) * pricing.unit;
    pricing.profits.assign(weights_.size(), 0);
    for (const int variable : node.open) pricing.profits[variable] = weights_[variable] * pricing.unit;
    for (const Node::Row& row : node.rows) {
        const double wanted = row.price * scale_;
        // This also turns away a price that is not a number.
        const bool is_sane = std::abs(wanted) < highest_price;
        const std::int64_t price = is_sane ? std::llround(wanted * static_cast<double>(pricing.unit)) : 0;
        pricing.prices.push_back(price);
        pricing.slack += price * row.limit;
        for (const int member : node.members_of(row)) pricing.profits[member] -= price;
        if (row.gate != graph::no_gate) pricing.profits[row.gate] += price;
    }
    for (const int variable : node.open) pricing.slack += std::max<std::int64_t>(pricing.profits[variable], 0);
    return pricing;
}

}  // namespace fewest::proof
