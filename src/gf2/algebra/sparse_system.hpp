// Sparse square systems over GF(2): chase what can be chased, and eliminate only the rest.
//
// An equation with one unknown left fixes that unknown. When no equation does, the next unknown is left free, as a
// symbol. The equations that fixed nothing then make a small dense system in the free unknowns: the core.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gf2/algebra/bits.hpp"
#include "gf2/algebra/matrix.hpp"

namespace fewest::gf2 {

/// For each unknown, the equations that hold it.
class Incidence {
public:
    /// Puts the unknown that is being listed into an equation, at most once.
    void add(std::uint32_t equation) { equations_.push_back(equation); }
    void end_unknown() { ends_.push_back(equations_.size()); }

    [[nodiscard]] std::size_t unknowns() const noexcept { return ends_.size() - 1; }
    [[nodiscard]] std::size_t entries() const noexcept { return equations_.size(); }
    [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t unknown) const noexcept {
        return {equations_.data() + ends_[unknown], ends_[unknown + 1] - ends_[unknown]};
    }

private:
    std::vector<std::uint32_t> equations_;
    std::vector<std::size_t> ends_{0};
};

class SparseSystem {
public:
    /// There are as many equations as unknowns. Unknowns are left free in the order of their numbers.
    explicit SparseSystem(Incidence incidence);

    [[nodiscard]] std::size_t size() const noexcept { return incidence_.unknowns(); }
    [[nodiscard]] std::size_t nullity() const noexcept { return free_.size() - pivots_.size(); }
    [[nodiscard]] std::size_t bytes() const noexcept;

    struct Outcome {
        /// Entry i says whether contradiction i applies. All are 0 exactly if there is a solution.
        Bits syndrome;
        Bits solution;
    };
    [[nodiscard]] Outcome solve(BitsView right_side) const;

    /// A set of equations whose left sides cancel: the sum of the marked ones among `nullity` basic contradictions.
    [[nodiscard]] Bits contradiction(BitsView choice) const;

    /// Vectors 64 * group and up of a basis of the kernel: a word an unknown, a bit a vector.
    /// Each vector has an unknown to itself, so no vector straddles two independent parts of the kernel.
    [[nodiscard]] std::vector<Word> kernel_group(std::size_t group) const;

private:
    struct Step {
        std::uint32_t unknown;
        /// The equation that fixes the unknown, unless it is free.
        std::uint32_t equation;
    };
    static constexpr std::uint32_t no_equation = ~0U;

    void plan_chase();
    void eliminate_core();
    // Chases 64 assignments at once: fills in the fixed unknowns, and leaves in `sides` what each equation misses by.
    void chase(std::vector<Word>& values, std::vector<Word>& sides) const;
    [[nodiscard]] BitsView row_operations(std::size_t row) const { return core_[row].subspan(words_for(free_.size())); }

    Incidence incidence_;
    std::vector<Step> steps_;
    std::vector<std::uint32_t> free_;
    std::vector<std::uint32_t> leftover_;
    /// The reduced core, and beside it the sum of leftover equations that each row is.
    Matrix core_;
    std::vector<std::size_t> pivots_;
    std::vector<std::size_t> non_pivots_;
};

}  // namespace fewest::gf2
