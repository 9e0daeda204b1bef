// Prices eight branches of one program at once, one in each lane of a vector.
// It is the method of `Relaxation`, whose steps wait on each other and so leave the lanes free. It only proposes.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "graph/pricing/program.hpp"

namespace fewest::graph {

class Probes {
public:
    static constexpr int lanes = 8;
    /// Probes start near the optimum and have few rounds, so their values move faster and their prices swing less.
    static constexpr float haste = 1.5F;
    static constexpr float overshoot = 1.2F;
    using ByLane = std::array<float, lanes>;

    /// A variable pulls with its value plus its profit times its mobility. A settled one has no mobility.
    struct alignas(32) Variable {
        ByLane value;
        ByLane profit;
        ByLane mobility;
    };

    /// All lanes start from the program's prices and values.
    void start(const Program& program);
    void settle(int lane, std::span<const Fate> fates);
    /// Moves each price once, then the values. Returns each lane's bound, in typical weights.
    ByLane improve();
    /// Gives a lane's prices and values to the program that it started from.
    void copy_back(int lane, Program& program) const;

private:
    const Program* program_ = nullptr;
    float taken_worth_ = 0;
    std::vector<Variable> variables_;
    std::vector<ByLane> prices_;
    std::vector<float> scratch_;
};

}  // namespace fewest::graph
