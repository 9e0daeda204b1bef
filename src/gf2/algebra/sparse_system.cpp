#include "gf2/algebra/sparse_system.hpp"

#include <algorithm>
#include <utility>

namespace fewest::gf2 {

SparseSystem::SparseSystem(Incidence incidence, Allowance allowance)
    : incidence_(std::move(incidence)), plan_(incidence_) {
    eliminate_core(allowance);
}

std::size_t SparseSystem::bytes() const noexcept {
    return 4 * incidence_.entries() + 16 * unknowns() + sizeof(Word) * core_.rows() * core_.stride();
}

void SparseSystem::eliminate_core(Allowance& allowance) {
    const std::size_t order = plan_.free.size();
    const std::size_t half = 64 * words_for(order);
    const std::size_t height = plan_.leftover.size();
    allowance.hold(static_cast<double>(bytes()) + static_cast<double>(height) * static_cast<double>(half + height) / 8);
    core_ = Matrix(height, half + height);
    for (std::size_t first = 0; first < order && height > 0; first += 64) {
        allowance.spend(work_a_group());
        std::vector<Word> values(unknowns());
        std::vector<Word> sides(equations());
        for (std::size_t index = first; index < std::min(order, first + 64); ++index) {
            values[plan_.free[index]] = Word{1} << (index - first);
        }
        chase(values, sides);
        for (std::size_t row = 0; row < height; ++row) core_[row][first / 64] = sides[plan_.leftover[row]];
    }
    for (std::size_t row = 0; row < height; ++row) flip(core_[row], half + row);
    pivots_ = reduce(core_, order, allowance);
    for (std::size_t column = 0; column < order; ++column) {
        if (!std::binary_search(pivots_.begin(), pivots_.end(), column)) non_pivots_.push_back(column);
    }
}

void SparseSystem::chase(std::vector<Word>& values, std::vector<Word>& sides) const {
    for (const ChasePlan::Step step : plan_.steps) {
        if (step.equation != ChasePlan::no_equation) values[step.unknown] = sides[step.equation];
        const Word value = values[step.unknown];
        if (value == 0) continue;
        for (const std::uint32_t equation : incidence_[step.unknown]) sides[equation] ^= value;
    }
}

SparseSystem::Outcome SparseSystem::solve(BitsView right_side) const {
    std::vector<Word> values(unknowns());
    std::vector<Word> sides(equations());
    const auto chase_right_side = [&] {
        for (std::size_t equation = 0; equation < equations(); ++equation) sides[equation] = bit(right_side, equation);
        chase(values, sides);
    };

    chase_right_side();
    Bits missed(words_for(plan_.leftover.size()));
    for (std::size_t row = 0; row < plan_.leftover.size(); ++row)
        missed[row / 64] |= sides[plan_.leftover[row]] << (row % 64);
    const std::size_t zero_rows = plan_.leftover.size() - pivots_.size();
    Outcome outcome{Bits(words_for(zero_rows + plan_.empty.size())), Bits(words_for(unknowns()))};
    for (std::size_t index = 0; index < plan_.empty.size(); ++index) {
        if (bit(right_side, plan_.empty[index])) flip(outcome.syndrome, zero_rows + index);
    }
    for (std::size_t row = 0; row < plan_.leftover.size(); ++row) {
        const bool odd = dot(missed, row_operations(row));
        if (row < pivots_.size()) {
            values[plan_.free[pivots_[row]]] = odd;
        } else if (odd) {
            flip(outcome.syndrome, row - pivots_.size());
        }
    }
    chase_right_side();
    for (std::size_t index = 0; index < unknowns(); ++index)
        outcome.solution[index / 64] |= values[index] << (index % 64);
    return outcome;
}

Bits SparseSystem::contradiction(BitsView choice) const {
    Bits rows(words_for(plan_.leftover.size()));
    Bits equations(words_for(incidence_.equations()));
    for_each_one(choice, [&](std::size_t index) {
        const std::size_t row = pivots_.size() + index;
        row < core_.rows() ? add(rows, row_operations(row)) : flip(equations, plan_.empty[row - core_.rows()]);
    });
    for_each_one(rows, [&](std::size_t row) { flip(equations, plan_.leftover[row]); });
    // Backwards, each fixed unknown is cancelled by the equation that fixed it, which holds no later unknown.
    for (std::size_t turn = plan_.steps.size(); turn-- > 0;) {
        const ChasePlan::Step step = plan_.steps[turn];
        if (step.equation == ChasePlan::no_equation) continue;
        bool odd = false;
        for (const std::uint32_t equation : incidence_[step.unknown]) odd ^= bit(equations, equation);
        if (odd) flip(equations, step.equation);
    }
    return equations;
}

std::vector<Word> SparseSystem::kernel_group(std::size_t group) const {
    std::vector<Word> values(unknowns());
    std::vector<Word> sides(equations());
    const std::size_t first = 64 * group;
    const std::size_t end = std::min(nullity(), first + 64);
    for (std::size_t index = first; index < end; ++index)
        values[plan_.free[non_pivots_[index]]] = Word{1} << (index - first);
    for (std::size_t row = 0; row < pivots_.size(); ++row) {
        for (std::size_t index = first; index < end; ++index) {
            values[plan_.free[pivots_[row]]] |= static_cast<Word>(bit(core_[row], non_pivots_[index]))
                                                << (index - first);
        }
    }
    chase(values, sides);
    return values;
}

}  // namespace fewest::gf2
