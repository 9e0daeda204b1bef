// The order in which a sweep takes the positions of a two-colour coset, so that few checks are open at a time.
//
// A check is open from its first position to its last. It has a bit of the state meanwhile, which a later one reuses.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "gf2/algebra/allowance.hpp"
#include "gf2/algebra/chase_plan.hpp"

namespace fewest::modular {

struct SweepPlan {
    struct Step {
        std::uint32_t position;
        /// The bits of its checks, and of those whose last position it is.
        std::uint32_t flips = 0;
        std::uint32_t closed = 0;
        /// Once no later step needs all the bits, the highest moves to each of these free ones in turn, or is dropped.
        std::vector<std::uint8_t> moves_of_top{};
        /// Those that the table has during this step.
        int bits = 0;
    };
    std::vector<Step> steps{};
    /// The entries of the table in all steps.
    double entries = 0;

    /// On one core, roughly.
    [[nodiscard]] double seconds() const noexcept { return 3e-10 * entries; }
};

/// The best of some greedy orders, or nothing if all leave too many checks open.
[[nodiscard]] std::unique_ptr<SweepPlan> plan_sweep(const gf2::Incidence& checks, gf2::Allowance allowance = {});

}  // namespace fewest::modular
