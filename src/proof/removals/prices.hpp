// Prices for the rows of a program with some variables settled. Any prices give a true bound, as in the search.
// Here each row keeps its number, so that the proof can name it, and floating point is double, since a bound must come
// within 1 of a sum of weights that are up to a million each.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/pricing/program.hpp"
#include "proof/budget.hpp"

namespace fewest::proof {

/// What is left of a program. Variables keep their numbers.
struct Node {
    struct Row {
        int origin;
        int begin;
        int end;
        int limit;
        int gate;
        bool is_equation;
        /// In units of the mean weight.
        double price;
    };

    std::vector<graph::Fate> fates;
    std::vector<int> open;
    /// For each variable, a point near the optimum of the relaxation.
    std::vector<double> values;
    std::vector<Row> rows;
    std::vector<int> members;
    /// The weight of the variables that are in.
    std::int64_t taken = 0;

    [[nodiscard]] std::span<const int> members_of(const Row& row) const noexcept {
        return {members.data() + row.begin, members.data() + row.end};
    }
    [[nodiscard]] std::int64_t extent() const noexcept {
        return std::ssize(open) + 4 * std::ssize(rows) + std::ssize(members);
    }
};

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
    void move_price(const Node& node, Node::Row& row);

    std::vector<std::int64_t> weights_;
    std::int64_t target_;
    Budget* budget_;
    double scale_ = 1;
    /// A variable's value plus its profit times its mobility. Clipped to 0..1, this is its next value.
    std::vector<double> pulls_;
    /// Lower for a variable in many rows, which would otherwise be thrown about by each in turn.
    std::vector<double> mobilities_;
};

}  // namespace fewest::proof
