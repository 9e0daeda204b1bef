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

    /// A row that allows one of two variables. Most rows are such, so they have a loop of their own.
    struct Pair {
        std::array<int, 2> members;
        int row;
    };

    /// All lanes start from the program's prices and values, and from these fates.
    void start(const Program& program, std::span<const Fate> fates);
    void settle(int lane, int variable, Fate fate) {
        variables_[variable].value[lane] = value_of(fate);
        variables_[variable].mobility[lane] = 0;
    }
    /// Moves each price once, then the values. Returns each lane's bound, in typical weights.
    ByLane improve();
    /// Gives a lane's prices and values to the program that it started from.
    void copy_back(int lane, Program& program) const;

private:
    static constexpr float value_of(Fate fate) noexcept { return fate == Fate::in ? 1 : 0; }

    const Program* program_ = nullptr;
    float taken_worth_ = 0;
    std::vector<Variable> variables_;
    std::vector<ByLane> prices_;
    std::vector<Pair> pairs_;
    std::vector<int> other_rows_;
    std::vector<float> scratch_;
};

}  // namespace fewest::graph
