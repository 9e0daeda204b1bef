#include "gf2/algebra/chase_plan.hpp"

namespace fewest::gf2 {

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
