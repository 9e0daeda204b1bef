#include "gf2/algebra/sparse_system.hpp"

#include <algorithm>
#include <utility>

namespace fewest::gf2 {

SparseSystem::SparseSystem(Incidence incidence) : incidence_(std::move(incidence)) {
    plan_chase();
    eliminate_core();
}

std::size_t SparseSystem::bytes() const noexcept {
    return 4 * incidence_.entries() + 16 * size() + sizeof(Word) * core_.rows() * core_.stride();
}

void SparseSystem::plan_chase() {
    struct Open {
        std::uint32_t count = 0;
        // The XOR of the open unknowns' numbers, which names the last of them.
        std::uint32_t numbers = 0;
        bool used = false;
    };
    std::vector<Open> open(size());
    for (std::uint32_t unknown = 0; unknown < size(); ++unknown) {
        for (const std::uint32_t equation : incidence_[unknown]) {
            ++open[equation].count;
            open[equation].numbers ^= unknown;
        }
    }
    std::vector<std::uint32_t> ready;
    for (std::uint32_t equation = 0; equation < size(); ++equation) {
        if (open[equation].count == 1) ready.push_back(equation);
    }

    std::vector<bool> known(size());
    const auto take_step = [&](Step step) {
        steps_.push_back(step);
        known[step.unknown] = true;
        for (const std::uint32_t equation : incidence_[step.unknown]) {
            open[equation].numbers ^= step.unknown;
            if (--open[equation].count == 1) ready.push_back(equation);
        }
    };
    for (std::uint32_t unknown = 0; unknown < size(); ++unknown) {
        while (!ready.empty()) {
            const std::uint32_t equation = ready.back();
            ready.pop_back();
            if (open[equation].count != 1) continue;
            open[equation].used = true;
            take_step({open[equation].numbers, equation});
        }
        if (known[unknown]) continue;
        free_.push_back(unknown);
        take_step({unknown, no_equation});
    }
    for (std::uint32_t equation = 0; equation < size(); ++equation) {
        if (!open[equation].used) leftover_.push_back(equation);
    }
}

void SparseSystem::eliminate_core() {
    const std::size_t order = free_.size();
    const std::size_t half = 64 * words_for(order);
    core_ = Matrix(order, half + order);
    for (std::size_t first = 0; first < order; first += 64) {
        std::vector<Word> values(size());
        std::vector<Word> sides(size());
        for (std::size_t index = first; index < std::min(order, first + 64); ++index) {
            values[free_[index]] = Word{1} << (index - first);
        }
        chase(values, sides);
        for (std::size_t row = 0; row < order; ++row) core_[row][first / 64] = sides[leftover_[row]];
    }
    for (std::size_t row = 0; row < order; ++row) flip(core_[row], half + row);
    pivots_ = reduce(core_, order);
    for (std::size_t column = 0; column < order; ++column) {
        if (!std::binary_search(pivots_.begin(), pivots_.end(), column)) non_pivots_.push_back(column);
    }
}

void SparseSystem::chase(std::vector<Word>& values, std::vector<Word>& sides) const {
    for (const Step step : steps_) {
        if (step.equation != no_equation) values[step.unknown] = sides[step.equation];
        const Word value = values[step.unknown];
        if (value == 0) continue;
        for (const std::uint32_t equation : incidence_[step.unknown]) sides[equation] ^= value;
    }
}

SparseSystem::Outcome SparseSystem::solve(BitsView right_side) const {
    std::vector<Word> values(size());
    std::vector<Word> sides(size());
    const auto chase_right_side = [&] {
        for (std::size_t equation = 0; equation < size(); ++equation) sides[equation] = bit(right_side, equation);
        chase(values, sides);
    };

    chase_right_side();
    Bits missed(words_for(leftover_.size()));
    for (std::size_t row = 0; row < leftover_.size(); ++row) missed[row / 64] |= sides[leftover_[row]] << (row % 64);
    Outcome outcome{Bits(words_for(nullity())), Bits(words_for(size()))};
    for (std::size_t row = 0; row < leftover_.size(); ++row) {
        const bool odd = dot(missed, row_operations(row));
        if (row < pivots_.size()) {
            values[free_[pivots_[row]]] = odd;
        } else if (odd) {
            flip(outcome.syndrome, row - pivots_.size());
        }
    }
    chase_right_side();
    for (std::size_t index = 0; index < size(); ++index) outcome.solution[index / 64] |= values[index] << (index % 64);
    return outcome;
}

Bits SparseSystem::contradiction(BitsView choice) const {
    Bits rows(words_for(leftover_.size()));
    for_each_one(choice, [&](std::size_t index) { add(rows, row_operations(pivots_.size() + index)); });
    Bits equations(words_for(size()));
    for_each_one(rows, [&](std::size_t row) { flip(equations, leftover_[row]); });
    // Backwards, each fixed unknown is cancelled by the equation that fixed it, which holds no later unknown.
    for (std::size_t turn = steps_.size(); turn-- > 0;) {
        const Step step = steps_[turn];
        if (step.equation == no_equation) continue;
        bool odd = false;
        for (const std::uint32_t equation : incidence_[step.unknown]) odd ^= bit(equations, equation);
        if (odd) flip(equations, step.equation);
    }
    return equations;
}

std::vector<Word> SparseSystem::kernel_group(std::size_t group) const {
    std::vector<Word> values(size());
    std::vector<Word> sides(size());
    const std::size_t first = 64 * group;
    const std::size_t end = std::min(nullity(), first + 64);
    for (std::size_t index = first; index < end; ++index)
        values[free_[non_pivots_[index]]] = Word{1} << (index - first);
    for (std::size_t row = 0; row < pivots_.size(); ++row) {
        for (std::size_t index = first; index < end; ++index) {
            values[free_[pivots_[row]]] |= static_cast<Word>(bit(core_[row], non_pivots_[index])) << (index - first);
        }
    }
    chase(values, sides);
    return values;
}

}  // namespace fewest::gf2
