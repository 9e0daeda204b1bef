// Prices for the rows of a program with some variables settled. Any prices give a true bound, as in the search.
// Here each row keeps its number, so that the proof can name it, and floating point is double, since a bound must come
// within 1 of a sum of weights that are up to a billion each.
#pragma once

#include <cstdint>
#include <vector>

#include "graph/pricing/price_step.hpp"
#include "proof/budget.hpp"
#include "proof/removals/node.hpp"

namespace fewest::proof {

/// A node's prices as integers, in which a weight of 1 counts `unit`.
struct Pricing {
    std::int64_t unit = 1;
    /// For each row of the node.
    std::vector<std::int64_t> prices;
    /// The bound falls by a positive profit if its variable is 0, and by a negative one if it is 1.
    std::vector<std::int64_t> profits;
    /// How far the bound lies above the target.
    std::int64_t slack = 0;
};

class Pricer {
public:
    /// A gate weighs 0.
    Pricer(std::vector<std::int64_t> weights, std::int64_t target, Budget& budget);

    /// Improves the prices and values until the bound falls below the target, or for `most_sweeps`.
    /// A hasty call also ends once the values show that it will not. Returns how far they lie above the target.
    double improve(Node& node, int most_sweeps, bool hasty);
    [[nodiscard]] Pricing round(const Node& node) const;

private:
    void start(const Node& node);

    std::vector<std::int64_t> weights_;
    std::int64_t target_;
    Budget* budget_;
    double scale_ = 1;
    std::vector<graph::Pull<double>> pulls_;
};

}  // namespace fewest::proof
