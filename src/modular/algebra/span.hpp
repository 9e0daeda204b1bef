// The sums of some vectors, in a Howell form that grows a vector at a time and tells which vectors are among them.
#pragma once

#include <cstddef>
#include <map>

#include "modular/algebra/digits.hpp"

namespace fewest::modular {

class Span {
public:
    explicit Span(int modulus) : modulus_(modulus) {}

    void add(Digits vector);
    /// Takes away the rows that start from position `first` on, as far as they go. From 0, two vectors give the same
    /// exactly if their difference is a sum.
    [[nodiscard]] Digits remainder(Digits vector, std::size_t first = 0) const;

    /// By their first position that is not 0, whose digit divides the modulus. The rows from a position on span all the
    /// sums that are 0 before it.
    [[nodiscard]] const std::map<std::size_t, Digits>& rows() const noexcept { return rows_; }

private:
    int modulus_;
    std::map<std::size_t, Digits> rows_;
};

}  // namespace fewest::modular
