#include "modular/algebra/sparse_system.hpp"

#include <array>
#include <utility>

#include "gf2/algebra/grouping.hpp"

namespace fewest::modular {

template <std::size_t lanes>
void SparseSystem::chase(Digits& values, Digits& sides) const {
    const auto modulus = static_cast<Digit>(modulus_);
    for (const gf2::ChasePlan::Step step : plan_.steps) {
        Digit* value = &values[lanes * step.unknown];
        if (step.equation != gf2::ChasePlan::no_equation) std::copy_n(&sides[lanes * step.equation], lanes, value);
        std::array<Digit, lanes> taken{};
        Digit any = 0;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            any |= value[lane];
            taken[lane] = modulus - value[lane];
        }
        if (any == 0) continue;
        for (const std::uint32_t equation : incidence_[step.unknown]) {
            Digit* side = &sides[lanes * equation];
            for (std::size_t lane = 0; lane < lanes; ++lane) side[lane] = reduced(side[lane] + taken[lane], modulus);
        }
    }
}

SparseSystem::SparseSystem(gf2::Incidence incidence, int modulus, gf2::Allowance allowance)
    : incidence_(std::move(incidence)), plan_(incidence_), modulus_(modulus) {
    // Each free unknown alone makes the leftover equations miss by the negative of its column.
    constexpr std::size_t lanes = 64;
    const std::size_t order = plan_.free.size();
    const std::size_t height = plan_.leftover.size();
    const double cores = modulus == 6 || modulus == 10 ? 2 : 1;
    allowance.hold(static_cast<double>(bytes()) +
                   cores * static_cast<double>(height) * static_cast<double>(order + std::min(order, height)));
    std::vector<Digits> core(height);
    for (Digits& row : core) {
        allowance.spend(order);
        row.resize(order);
    }
    for (std::size_t first = 0; first < order && height > 0; first += lanes) {
        allowance.spend(8 * (incidence_.unknowns() + incidence_.entries()));
        const std::size_t count = std::min(lanes, order - first);
        Digits values(lanes * incidence_.unknowns());
        Digits sides(lanes * equations());
        for (std::size_t lane = 0; lane < count; ++lane) values[lanes * plan_.free[first + lane] + lane] = modulus - 1;
        chase<lanes>(values, sides);
        for (std::size_t row = 0; row < core.size(); ++row) {
            std::copy_n(&sides[lanes * plan_.leftover[row]], count, &core[row][first]);
        }
    }
    for (int prime = 2, rest = modulus; rest > 1; ++prime) {
        int power = 1;
        for (; rest % prime == 0; rest /= prime) power *= prime;
        if (power > 1) cores_.emplace_back(rest > 1 ? core : std::exchange(core, {}), order, prime, power, allowance);
    }
}

std::size_t SparseSystem::bytes() const noexcept {
    std::size_t bytes = 4 * incidence_.entries() + 16 * incidence_.unknowns();
    for (const DenseSystem& core : cores_) bytes += core.bytes();
    return bytes;
}

void SparseSystem::add_lifted(Digits& sum, DigitsView digits, const DenseSystem& core) const {
    const int other = modulus_ / core.modulus();
    add_multiple(sum, digits, other * factor_to(other, 1, core.modulus()), modulus_);
}

Digits SparseSystem::completed(DigitsView free_values, DigitsView right_side) const {
    Digits values(incidence_.unknowns());
    for (std::size_t index = 0; index < free_values.size(); ++index) values[plan_.free[index]] = free_values[index];
    Digits sides(right_side.begin(), right_side.end());
    sides.resize(equations());
    chase<1>(values, sides);
    return values;
}

Digits SparseSystem::contradiction_from(const DenseSystem& core, DigitsView factors) const {
    Digits lifted(factors.size());
    add_lifted(lifted, factors, core);
    Digits all(equations());
    for (std::size_t row = 0; row < lifted.size(); ++row) all[plan_.leftover[row]] = lifted[row];
    // Backwards, each fixed unknown is cancelled by the equation that fixed it, which holds no later unknown.
    for (std::size_t turn = plan_.steps.size(); turn-- > 0;) {
        const gf2::ChasePlan::Step step = plan_.steps[turn];
        if (step.equation == gf2::ChasePlan::no_equation) continue;
        int sum = 0;
        for (const std::uint32_t equation : incidence_[step.unknown]) sum += all[equation];
        all[step.equation] = static_cast<Digit>(negated(sum, modulus_));
    }
    return all;
}

DenseSystem::Outcome SparseSystem::solve(DigitsView right_side) const {
    for (const std::uint32_t equation : plan_.empty) {
        if (right_side[equation] == 0) continue;
        Digits factors(equations());
        factors[equation] = 1;
        return {.contradiction = std::move(factors)};
    }
    Digits values(incidence_.unknowns());
    Digits sides(right_side.begin(), right_side.end());
    chase<1>(values, sides);
    Digits missed(plan_.leftover.size());
    for (std::size_t row = 0; row < missed.size(); ++row) missed[row] = sides[plan_.leftover[row]];

    Digits free_values(plan_.free.size());
    for (const DenseSystem& core : cores_) {
        const DenseSystem::Outcome outcome = core.solve(missed);
        if (!outcome.solution) return {.contradiction = contradiction_from(core, outcome.contradiction)};
        add_lifted(free_values, *outcome.solution, core);
    }
    return {.solution = completed(free_values, right_side)};
}

std::size_t SparseSystem::nullity() const noexcept {
    return std::max(cores_.front().nullity(), cores_.back().nullity());
}

int SparseSystem::kernel_order(std::size_t index) const noexcept {
    int order = 1;
    for (const DenseSystem& core : cores_) order *= index < core.nullity() ? core.kernel_order(index) : 1;
    return order;
}

Digits SparseSystem::kernel_vector(std::size_t index) const {
    Digits free_values(plan_.free.size());
    for (const DenseSystem& core : cores_) {
        if (index < core.nullity()) add_lifted(free_values, core.kernel_vector(index), core);
    }
    return completed(free_values, {});
}

std::vector<KernelPart> SparseSystem::kernel_parts(std::size_t first_unknown, gf2::Allowance allowance) const {
    // The primes' vectors are taken apart, since a sum of two might join two parts for no reason.
    struct Entry {
        std::uint32_t unknown;
        Digit digit;
    };
    std::vector<std::vector<Entry>> vectors;
    for (const DenseSystem& core : cores_) {
        for (std::size_t index = 0; index < core.nullity(); ++index) {
            Digits free_values(plan_.free.size());
            add_lifted(free_values, core.kernel_vector(index), core);
            const Digits values = completed(free_values, {});
            vectors.emplace_back();
            for (auto unknown = static_cast<std::uint32_t>(first_unknown); unknown < values.size(); ++unknown) {
                if (values[unknown] != 0) vectors.back().push_back({unknown, values[unknown]});
            }
            vectors.back().shrink_to_fit();
            allowance.hold(static_cast<double>(sizeof(Entry) * vectors.back().size()));
            allowance.spend(values.size() + incidence_.entries() + core.bytes() / 16);
        }
    }
    gf2::Grouping grouping = gf2::group_vectors(vectors.size(), incidence_.unknowns(), [&](const auto& visit) {
        for (std::size_t vector = 0; vector < vectors.size(); ++vector) {
            allowance.spend(4 * vectors[vector].size());
            for (const Entry entry : vectors[vector]) visit(vector, entry.unknown);
        }
    });
    std::vector<KernelPart> parts;
    parts.reserve(grouping.parts.size());
    for (gf2::Grouping::Part& part : grouping.parts) {
        allowance.hold(static_cast<double>(part.vectors) * static_cast<double>(part.entries.size()));
        parts.push_back({std::move(part.entries), {}});
    }
    for (std::size_t vector = 0; vector < vectors.size(); ++vector) {
        KernelPart& part = parts[grouping.part_of[vector]];
        allowance.spend(part.unknowns.size());
        Digits& digits = part.vectors.emplace_back(part.unknowns.size());
        for (const Entry entry : std::exchange(vectors[vector], {}))
            digits[grouping.column_of[entry.unknown]] = entry.digit;
    }
    return parts;
}

}  // namespace fewest::modular
