// Sparse systems modulo any number up to 10, with every coefficient 1. They are chased as over GF(2). The core is
// solved modulo each prime power, and the Chinese remainder theorem joins the results.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gf2/algebra/chase_plan.hpp"
#include "modular/algebra/dense_system.hpp"

namespace fewest::modular {

/// Some vectors of a kernel that share no unknown with the others.
struct KernelPart {
    /// In rising order.
    std::vector<std::uint32_t> unknowns;
    /// An entry for each of `unknowns`.
    std::vector<Digits> vectors;
};

class SparseSystem {
public:
    SparseSystem(gf2::Incidence incidence, int modulus, gf2::Allowance allowance = {});

    [[nodiscard]] const gf2::Incidence& incidence() const noexcept { return incidence_; }
    [[nodiscard]] std::size_t equations() const noexcept { return incidence_.equations(); }
    [[nodiscard]] std::size_t bytes() const noexcept;

    /// A solution, or a factor for each equation such that the left sides cancel and the right sides do not.
    [[nodiscard]] DenseSystem::Outcome solve(DigitsView right_side) const;

    /// The least number of vectors whose multiples add up to the kernel. Each of its members is one such sum, if every
    /// factor is below its vector's order.
    [[nodiscard]] std::size_t nullity() const noexcept;
    [[nodiscard]] int kernel_order(std::size_t index) const noexcept;
    [[nodiscard]] Digits kernel_vector(std::size_t index) const;

    /// Leaves out the unknowns before `first_unknown`, which must follow from the others.
    [[nodiscard]] std::vector<KernelPart> kernel_parts(std::size_t first_unknown, gf2::Allowance allowance = {}) const;

private:
    /// Chases `lanes` assignments at once, interleaved: fills in the fixed unknowns, and leaves in `sides` what each
    /// equation misses by.
    template <std::size_t lanes>
    void chase(Digits& values, Digits& sides) const;
    /// All unknowns, from the free ones.
    [[nodiscard]] Digits completed(DigitsView free_values, DigitsView right_side) const;
    [[nodiscard]] Digits contradiction_from(const DenseSystem& core, DigitsView factors) const;
    /// Adds what equals these digits modulo the core's prime power, and is 0 modulo the other.
    void add_lifted(Digits& sum, DigitsView digits, const DenseSystem& core) const;

    gf2::Incidence incidence_;
    gf2::ChasePlan plan_;
    int modulus_;
    /// One for each prime.
    std::vector<DenseSystem> cores_;
};

}  // namespace fewest::modular
