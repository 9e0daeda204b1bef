#include "modular/algebra/span.hpp"

#include <numeric>
#include <utility>

namespace fewest::modular {

void Span::add(Digits vector) {
    vector = remainder(std::move(vector));
    const auto lead = std::find_if(vector.begin(), vector.end(), [](Digit digit) { return digit != 0; });
    if (lead == vector.end()) return;
    const auto position = static_cast<std::size_t>(lead - vector.begin());
    Digits old = std::exchange(rows_[position], {});
    old.resize(vector.size());

    // The new row is a sum of the two that starts with their greatest common divisor.
    const int divisor = std::gcd(std::gcd<int, int>(*lead, old[position]), modulus_);
    Digits row(vector.size());
    while (factor_to(*lead, negated(row[position] + modulus_ - divisor, modulus_), modulus_) == modulus_) {
        add_multiple(row, old, 1, modulus_);
    }
    add_multiple(row, vector, factor_to(*lead, negated(row[position] + modulus_ - divisor, modulus_), modulus_),
                 modulus_);
    Digits multiple(vector.size());
    add_multiple(multiple, row, modulus_ / divisor % modulus_, modulus_);
    rows_[position] = std::move(row);
    for (Digits* rest : {&vector, &old, &multiple}) add(std::move(*rest));
}

Digits Span::remainder(Digits vector, std::size_t first) const {
    for (auto entry = rows_.lower_bound(first); entry != rows_.end(); ++entry) {
        const auto& [position, row] = *entry;
        if (vector[position] < row[position]) continue;
        add_multiple(vector, row, negated(vector[position] / row[position], modulus_), modulus_);
    }
    return vector;
}

}  // namespace fewest::modular
