// Bounds from prices on the rows of a program: its linear relaxation, solved by an augmented Lagrangian method.
// Any prices give a true bound, so floating point only looks for good ones. The bound itself is summed in integers.
#pragma once

#include <cstdint>
#include <vector>

#include "graph/pricing/price_step.hpp"
#include "graph/pricing/program.hpp"

namespace fewest::graph {

class Relaxation {
public:
    struct Estimate {
        /// The bound of the present prices, and the worth of the present values. They meet at the optimum.
        /// Both count in typical weights.
        double bound = 0;
        double worth = 0;
    };

    /// Starts from the prices and values in `program`, which `improve` then improves in place.
    void start(Program& program);
    /// Moves each row's price once, then the values. A calm round first goes through the rows backwards, and never too
    /// far. That is for the regular graphs on which a wave of prices would follow the order of the rows for ever.
    Estimate improve(bool is_calm = false);

    /// No solution of the program is worth more parts of a weight, taken vertices included.
    std::int64_t certify(const Program& program);
    /// After `certify`: what the bound falls by under these fates.
    [[nodiscard]] std::int64_t loss_under(std::span<const Fate> fates) const;
    /// After `certify`: the bound falls by a positive profit if the variable is 0, and by a negative one if it is 1.
    [[nodiscard]] std::int64_t profit(int variable) const { return profits_[variable]; }

private:
    Program* program_ = nullptr;
    double taken_worth_ = 0;
    std::vector<float> worths_;
    std::vector<Pull<float>> pulls_;
    std::vector<std::int64_t> profits_;
};

}  // namespace fewest::graph
