#include "gf2/algebra/polynomial.hpp"

#include <utility>

namespace fewest::gf2 {

Polynomial::Polynomial(Bits coefficients) : words_(std::move(coefficients)) { trim(); }

int Polynomial::degree() const noexcept {
    return is_zero() ? -1 : 64 * static_cast<int>(words_.size()) - 1 - std::countl_zero(words_.back());
}

void Polynomial::add_shifted(const Polynomial& term, int shift) {
    if (term.is_zero()) return;
    const std::size_t size = term.words_.size();
    const unsigned bits = shift % 64;
    words_.resize(std::max(words_.size(), size + shift / 64 + 1));
    Word* sum = words_.data() + shift / 64;
    const Word* source = term.words_.data();
    if (bits == 0) {
        add({sum, size}, term.words_);
    } else {
        sum[0] ^= source[0] << bits;
        for (std::size_t index = 1; index < size; ++index) {
            sum[index] ^= source[index] << bits | source[index - 1] >> (64 - bits);
        }
        sum[size] ^= source[size - 1] >> (64 - bits);
    }
    trim();
}

void Polynomial::trim() noexcept {
    while (!words_.empty() && words_.back() == 0) words_.pop_back();
}

Division divide(Polynomial dividend, const Polynomial& divisor) {
    Bits quotient(dividend.coefficients().size());
    while (dividend.degree() >= divisor.degree()) {
        const int shift = dividend.degree() - divisor.degree();
        flip(quotient, shift);
        dividend.add_shifted(divisor, shift);
    }
    return {Polynomial(std::move(quotient)), std::move(dividend)};
}

CommonDivisor common_divisor(Polynomial value, Polynomial modulus) {
    CommonDivisor larger{std::move(modulus), Polynomial()};
    CommonDivisor smaller{std::move(value), Polynomial::one()};
    while (!smaller.divisor.is_zero()) {
        while (larger.divisor.degree() >= smaller.divisor.degree()) {
            const int shift = larger.divisor.degree() - smaller.divisor.degree();
            larger.divisor.add_shifted(smaller.divisor, shift);
            larger.factor.add_shifted(smaller.factor, shift);
        }
        std::swap(larger, smaller);
    }
    return larger;
}

}  // namespace fewest::gf2
