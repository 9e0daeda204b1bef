// Polynomials over GF(2), a bit a coefficient. The schoolbook methods suffice: they cost no more than a chase.
#pragma once

#include "gf2/algebra/bits.hpp"

namespace fewest::gf2 {

class Polynomial {
public:
    /// Zero.
    Polynomial() = default;
    /// Entry i is the coefficient of x^i.
    explicit Polynomial(Bits coefficients);
    [[nodiscard]] static Polynomial one() { return Polynomial(Bits{1}); }

    /// -1 for zero.
    [[nodiscard]] int degree() const noexcept;
    [[nodiscard]] bool is_zero() const noexcept { return words_.empty(); }
    [[nodiscard]] BitsView coefficients() const noexcept { return words_; }

    /// Adds x^shift times another polynomial.
    void add_shifted(const Polynomial& term, int shift);

    friend bool operator==(const Polynomial&, const Polynomial&) = default;

private:
    void trim() noexcept;

    Bits words_;
};

struct Division {
    Polynomial quotient;
    Polynomial remainder;
};

/// The divisor must not be zero.
[[nodiscard]] Division divide(Polynomial dividend, const Polynomial& divisor);

struct CommonDivisor {
    Polynomial divisor;
    /// factor * value = divisor, modulo the modulus.
    Polynomial factor;
};

/// The greatest common divisor, by the extended Euclidean algorithm. The modulus must not be zero.
[[nodiscard]] CommonDivisor common_divisor(Polynomial value, Polynomial modulus);

}  // namespace fewest::gf2
