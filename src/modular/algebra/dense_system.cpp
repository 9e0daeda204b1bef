#include "modular/algebra/dense_system.hpp"

#include <numeric>
#include <utility>

namespace fewest::modular {

DenseSystem::DenseSystem(std::vector<Digits> rows, std::size_t columns, int prime, int modulus,
                         gf2::Allowance allowance)
    : rows_(std::move(rows)), columns_(columns), modulus_(modulus), zero_rows_(rows_.size()) {
    for (Digits& row : rows_) {
        allowance.spend(row.size());
        for (Digit& entry : row) entry %= modulus;
    }
    std::iota(zero_rows_.begin(), zero_rows_.end(), 0);
    std::vector<std::size_t> open_columns(columns);
    std::iota(open_columns.begin(), open_columns.end(), 0);
    for (int divisor = 1; divisor < modulus; divisor *= prime) {
        // A column without a pivot for this divisor holds only multiples of the next, and adding rows keeps it so.
        std::vector<std::size_t> passed_over;
        for (const std::size_t column : open_columns) {
            allowance.spend(4 * zero_rows_.size());
            const auto found = std::find_if(zero_rows_.begin(), zero_rows_.end(), [&](std::size_t row) {
                return rows_[row][column] != 0 && rows_[row][column] % (divisor * prime) != 0;
            });
            if (found == zero_rows_.end()) {
                passed_over.push_back(column);
                continue;
            }
            const std::size_t row = *found;
            zero_rows_.erase(found);
            allowance.spend(zero_rows_.size() * columns / 16);
            pivots_.push_back({row, column, divisor, factor_to(rows_[row][column] / divisor, 1, modulus), {}});
            eliminate(pivots_.back(), zero_rows_,
                      passed_over.empty() || modulus == prime ? column : passed_over.front());
            if (divisor > 1) kernel_.push_back({column, divisor});
        }
        open_columns = std::move(passed_over);
    }
    for (const std::size_t column : open_columns) kernel_.push_back({column, modulus});
}

// The open rows are 0 before `first_column`.
void DenseSystem::eliminate(Pivot& pivot, const std::vector<std::size_t>& open_rows, std::size_t first_column) {
    const std::span<Digit> own = std::span(rows_[pivot.row]).subspan(first_column);
    std::vector<Digits> multiples(modulus_, Digits(own.size()));
    for (int factor = 1; factor < modulus_; ++factor) add_multiple(multiples[factor], own, factor, modulus_);
    pivot.multiples.resize(rows_.size());
    for (const std::size_t row : open_rows) {
        if (rows_[row][pivot.column] == 0) continue;
        const int factor = negated(rows_[row][pivot.column] / pivot.divisor * pivot.inverse, modulus_);
        pivot.multiples[row] = static_cast<Digit>(factor);
        add_multiple(std::span(rows_[row]).subspan(first_column), multiples[factor], 1, modulus_);
    }
    for (Digit& entry : own)
        entry = static_cast<Digit>(entry == 0 ? 0 : entry / pivot.divisor * pivot.inverse % modulus_);
}

// Turns U x into x. The entry of a pivot's column is that of its row, and any other column is free.
void DenseSystem::substitute_back(Digits& values) const {
    for (std::size_t turn = pivots_.size(); turn-- > 0;) {
        const Pivot& pivot = pivots_[turn];
        const int wanted = std::exchange(values[pivot.column], 0);
        values[pivot.column] =
            static_cast<Digit>((wanted + negated(dot(rows_[pivot.row], values), modulus_)) % modulus_);
    }
}

// The rows as they were given that add up to `factor` times an eliminated row.
Digits DenseSystem::contradiction_from(std::size_t row, int factor) const {
    Digits factors(rows_.size());
    factors[row] = static_cast<Digit>(factor);
    for (std::size_t turn = pivots_.size(); turn-- > 0;) {
        const Pivot& pivot = pivots_[turn];
        factors[pivot.row] = static_cast<Digit>((factors[pivot.row] + dot(pivot.multiples, factors)) % modulus_);
    }
    return factors;
}

DenseSystem::Outcome DenseSystem::solve(Digits right_side) const {
    for (Digit& entry : right_side) entry %= modulus_;
    Digits values(columns_);
    for (const Pivot& pivot : pivots_) {
        const int side = right_side[pivot.row];
        if (side % pivot.divisor != 0)
            return {.contradiction = contradiction_from(pivot.row, modulus_ / pivot.divisor)};
        values[pivot.column] = static_cast<Digit>(side / pivot.divisor * pivot.inverse % modulus_);
        add_multiple(right_side, pivot.multiples, side, modulus_);
    }
    for (const std::size_t row : zero_rows_) {
        if (right_side[row] != 0) return {.contradiction = contradiction_from(row, 1)};
    }
    substitute_back(values);
    return {.solution = std::move(values)};
}

Digits DenseSystem::kernel_vector(std::size_t index) const {
    Digits values(columns_);
    values[kernel_[index].column] = static_cast<Digit>(modulus_ / kernel_[index].order);
    substitute_back(values);
    return values;
}

}  // namespace fewest::modular
