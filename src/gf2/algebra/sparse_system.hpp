// Sparse systems over GF(2): chase what can be chased, and eliminate only the core.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gf2/algebra/bits.hpp"
#include "gf2/algebra/chase_plan.hpp"
#include "gf2/algebra/matrix.hpp"

namespace fewest::gf2 {

class SparseSystem {
public:
    explicit SparseSystem(Incidence incidence, Allowance allowance = {});

    [[nodiscard]] const Incidence& incidence() const noexcept { return incidence_; }
    [[nodiscard]] std::size_t unknowns() const noexcept { return incidence_.unknowns(); }
    [[nodiscard]] std::size_t equations() const noexcept { return incidence_.equations(); }
    [[nodiscard]] std::size_t nullity() const noexcept { return plan_.free.size() - pivots_.size(); }
    [[nodiscard]] std::size_t bytes() const noexcept;

    struct Outcome {
        /// Entry i says whether contradiction i applies. All are 0 exactly if there is a solution.
        Bits syndrome;
        Bits solution;
    };
    [[nodiscard]] Outcome solve(BitsView right_side) const;

    /// A set of equations whose left sides cancel: the sum of the marked ones among the basic contradictions.
    [[nodiscard]] Bits contradiction(BitsView choice) const;

    /// Vectors 64 * group and up of a basis of the kernel: a word an unknown, a bit a vector.
    /// Each vector has an unknown to itself, so no vector straddles two independent parts of the kernel.
    [[nodiscard]] std::vector<Word> kernel_group(std::size_t group) const;
    [[nodiscard]] std::uint32_t own_unknown(std::size_t vector) const { return plan_.free[non_pivots_[vector]]; }
    /// About what a group takes to make.
    [[nodiscard]] std::size_t work_a_group() const noexcept {
        return unknowns() + incidence_.entries() + 64 * pivots_.size();
    }

private:
    void eliminate_core(Allowance& allowance);
    // Chases 64 assignments at once: fills in the fixed unknowns, and leaves in `sides` what each equation misses by.
    void chase(std::vector<Word>& values, std::vector<Word>& sides) const;
    [[nodiscard]] BitsView row_operations(std::size_t row) const {
        return core_[row].subspan(words_for(plan_.free.size()));
    }

    Incidence incidence_;
    ChasePlan plan_;
    /// The reduced core, and beside it the sum of leftover equations that each row is.
    Matrix core_;
    std::vector<std::size_t> pivots_;
    std::vector<std::size_t> non_pivots_;
};

}  // namespace fewest::gf2
