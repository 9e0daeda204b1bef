// Dense systems modulo a prime power q = p^e.
//
// Not every entry can divide the others: modulo 4, a 2 cannot clear a 1. So pivots are taken in order of their factors
// of p, and each divides all that is left. That factors the matrix as L D U, with L and U invertible and D diagonal.
// A pivot of p^v asks that its right side be a multiple of p^v, and leaves its unknown p^v values to choose from.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "gf2/algebra/allowance.hpp"
#include "modular/algebra/digits.hpp"

namespace fewest::modular {

class DenseSystem {
public:
    /// `rows` have `columns` entries each, of any size.
    DenseSystem(std::vector<Digits> rows, std::size_t columns, int prime, int modulus, gf2::Allowance allowance = {});

    [[nodiscard]] int modulus() const noexcept { return modulus_; }
    [[nodiscard]] std::size_t bytes() const noexcept { return rows_.size() * (columns_ + pivots_.size()); }

    struct Outcome {
        /// One of the two. A contradiction is a sum of rows whose left side is 0, while its right side is not.
        std::optional<Digits> solution{};
        Digits contradiction{};
    };
    [[nodiscard]] Outcome solve(Digits right_side) const;

    /// The kernel is the direct sum of the multiples of these vectors. Each has an order, a power of the prime.
    [[nodiscard]] std::size_t nullity() const noexcept { return kernel_.size(); }
    [[nodiscard]] int kernel_order(std::size_t index) const noexcept { return kernel_[index].order; }
    [[nodiscard]] Digits kernel_vector(std::size_t index) const;

private:
    struct Pivot {
        std::size_t row;
        std::size_t column;
        /// Its entry is `divisor` times a unit, and this is that unit's inverse.
        int divisor;
        int inverse;
        /// How often its row was added to each other row.
        Digits multiples;
    };
    struct Freedom {
        std::size_t column;
        int order;
    };

    void eliminate(Pivot& pivot, const std::vector<std::size_t>& open_rows, std::size_t first_column);
    void substitute_back(Digits& values) const;
    [[nodiscard]] Digits contradiction_from(std::size_t row, int factor) const;

    /// A pivot's row ends up divided by its pivot: a row of U.
    std::vector<Digits> rows_;
    std::size_t columns_;
    int modulus_;
    std::vector<Pivot> pivots_;
    std::vector<std::size_t> zero_rows_;
    std::vector<Freedom> kernel_;
};

}  // namespace fewest::modular
