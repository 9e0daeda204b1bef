#include "gf2/algebra/chase_plan.hpp"

#include <numeric>

namespace fewest::gf2 {

Incidence Incidence::transposed() const {
    Incidence other(unknowns());
    other.ends_.resize(equation_count_ + 1);
    for (const std::uint32_t equation : equations_) ++other.ends_[equation + 1];
    std::partial_sum(other.ends_.begin(), other.ends_.end(), other.ends_.begin());
    other.equations_.resize(entries());
    std::vector<std::size_t> next = other.ends_;
    for (std::uint32_t unknown = 0; unknown < unknowns(); ++unknown) {
        for (const std::uint32_t equation : (*this)[unknown]) other.equations_[next[equation]++] = unknown;
    }
    return other;
}

ChasePlan::ChasePlan(const Incidence& incidence) {
    struct Open {
        std::uint32_t count = 0;
        // The XOR of the open unknowns' numbers, which names the last of them.
        std::uint32_t numbers = 0;
        bool used = false;
    };
    std::vector<Open> open(incidence.equations());
    for (std::uint32_t unknown = 0; unknown < incidence.unknowns(); ++unknown) {
        for (const std::uint32_t equation : incidence[unknown]) {
            ++open[equation].count;
            open[equation].numbers ^= unknown;
        }
    }
    std::vector<std::uint32_t> ready;
    for (std::uint32_t equation = 0; equation < incidence.equations(); ++equation) {
        if (open[equation].count == 1) ready.push_back(equation);
        if (open[equation].count == 0) empty.push_back(equation);
        open[equation].used = open[equation].count == 0;
    }

    std::vector<bool> known(incidence.unknowns());
    const auto take_step = [&](Step step) {
        steps.push_back(step);
        known[step.unknown] = true;
        for (const std::uint32_t equation : incidence[step.unknown]) {
            open[equation].numbers ^= step.unknown;
            if (--open[equation].count == 1) ready.push_back(equation);
        }
    };
    for (std::uint32_t unknown = 0; unknown < incidence.unknowns(); ++unknown) {
        while (!ready.empty()) {
            const std::uint32_t equation = ready.back();
            ready.pop_back();
            if (open[equation].count != 1) continue;
            open[equation].used = true;
            take_step({open[equation].numbers, equation});
        }
        if (known[unknown]) continue;
        free.push_back(unknown);
        take_step({unknown, no_equation});
    }
    for (std::uint32_t equation = 0; equation < incidence.equations(); ++equation) {
        if (!open[equation].used) leftover.push_back(equation);
    }
}

}  // namespace fewest::gf2
