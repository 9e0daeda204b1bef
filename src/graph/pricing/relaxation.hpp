// Bounds from prices on the rows of a program: its linear relaxation, solved by an augmented Lagrangian method.
// Any prices give a true bound, so floating point only looks for good ones. The bound itself is summed in integers.
#pragma once

#include <cstdint>
#include <vector>

#include "graph/pricing/program.hpp"

namespace fewest::graph {

class Relaxation {
public:
    /// Short rows converge faster when each step goes a little too far. Long ones then swing.
    static constexpr float overshoot = 1.4F;
    static constexpr int longest_overshooting_row = 16;
    /// A lower price can wake many members at once, so in longer rows the step is checked and taken back in part.
    static constexpr int longest_unchecked_row = 4;
    /// Keeps the step finite in a row with no positive pull.
    static constexpr float damping = 1;
    /// Lower for a variable in many rows, which would otherwise be thrown about by each in turn.
    static constexpr float mobility_in(float rows) noexcept { return rows > 8 ? 8 / rows : 1; }

    struct Estimate {
        /// The bound of the present prices, and the worth of the present values. They meet at the optimum.
        /// Both count in typical weights.
        double bound = 0;
        double worth = 0;
    };

    /// Starts from the prices and values in `program`, which `improve` then improves in place.
    void start(Program& program);
    /// Moves each row's price once, then the values.
    Estimate improve();

    /// No solution of the program is worth more parts of a weight, taken vertices included.
    std::int64_t certify(const Program& program);
    /// After `certify`: what the bound falls by under these fates.
    [[nodiscard]] std::int64_t loss_under(std::span<const Fate> fates) const;
    /// After `certify`: the bound falls by a positive profit if the variable is 0, and by a negative one if it is 1.
    [[nodiscard]] std::int64_t profit(int variable) const { return profits_[variable]; }

private:
    struct Pull {
        /// A variable's value plus its profit times its mobility. Clipped to 0..1, this is its next value.
        float value = 0;
        float mobility = 0;
    };

    [[nodiscard]] Pull fill_of(std::span<const int> members, float step) const;
    void move_price(Row& row);

    Program* program_ = nullptr;
    double taken_worth_ = 0;
    std::vector<float> worths_;
    std::vector<Pull> pulls_;
    std::vector<std::int64_t> profits_;
};

}  // namespace fewest::graph
