#include "proof/removals/prices.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace fewest::proof {

Pricer::Pricer(std::vector<std::int64_t> weights, std::int64_t target, Budget& budget)
    : weights_(std::move(weights)), target_(target), budget_(&budget), pulls_(weights_.size()) {
    const auto pieces = std::ssize(weights_) - std::count(weights_.begin(), weights_.end(), 0);
    scale_ = std::accumulate(weights_.begin(), weights_.end(), 0.0) / static_cast<double>(pieces);
}

void Pricer::start(const Node& node) {
    for (const int variable : node.open) pulls_[variable] = {static_cast<double>(weights_[variable]) / scale_, 0};
    for (const Node::Row& row : node.rows) {
        for (const int member : node.members_of(row)) {
            pulls_[member].value -= row.price;
            pulls_[member].mobility += 1;
        }
        if (row.gate != graph::no_gate) pulls_[row.gate].value += row.price;
    }
    for (const int variable : node.open) {
        graph::Pull<double>& pull = pulls_[variable];
        pull.mobility = graph::mobility_in(pull.mobility);
        pull.value = node.values[variable] + pull.mobility * pull.value;
    }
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
            graph::move_price(row, node.members_of(row), pulls_.data(), double{graph::usual_overshoot});
            bound += row.price * row.limit;
        }
        for (const int variable : node.open) {
            bound += graph::move_value(node.values[variable], pulls_[variable]);
            worth += node.values[variable] * static_cast<double>(weights_[variable]) / scale_;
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
