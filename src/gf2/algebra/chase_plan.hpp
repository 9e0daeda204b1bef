// The order in which a sparse system is chased. Every coefficient is 1, so one plan serves any modulus.
//
// An equation with one unknown left fixes that unknown. When no equation does, the next unknown is left free, as a
// symbol. The equations that fixed nothing then make a small dense system in the free unknowns: the core.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fewest::gf2 {

/// For each unknown, the equations that hold it.
class Incidence {
public:
    explicit Incidence(std::size_t equations) : equation_count_(equations) {}

    /// Puts the unknown that is being listed into an equation, at most once.
    void add(std::uint32_t equation) { equations_.push_back(equation); }
    void end_unknown() { ends_.push_back(equations_.size()); }

    [[nodiscard]] std::size_t unknowns() const noexcept { return ends_.size() - 1; }
    [[nodiscard]] std::size_t equations() const noexcept { return equation_count_; }
    [[nodiscard]] std::size_t entries() const noexcept { return equations_.size(); }
    [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t unknown) const noexcept {
        return {equations_.data() + ends_[unknown], ends_[unknown + 1] - ends_[unknown]};
    }
    /// For each equation, the unknowns that it holds.
    [[nodiscard]] Incidence transposed() const;

private:
    std::size_t equation_count_;
    std::vector<std::uint32_t> equations_;
    std::vector<std::size_t> ends_{0};
};

struct ChasePlan {
    /// Unknowns are left free in the order of their numbers.
    explicit ChasePlan(const Incidence& incidence);

    static constexpr std::uint32_t no_equation = ~0U;
    struct Step {
        std::uint32_t unknown;
        /// The equation that fixes the unknown, unless it is free.
        std::uint32_t equation;
    };

    /// One for each unknown.
    std::vector<Step> steps;
    /// The core's unknowns and equations.
    std::vector<std::uint32_t> free;
    std::vector<std::uint32_t> leftover;
    /// The equations that hold no unknown, which need no place in the core.
    std::vector<std::uint32_t> empty;
};

}  // namespace fewest::gf2
