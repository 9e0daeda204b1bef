// Vectors modulo a number from 2 to 10, a byte an entry. The loops are plain, so that the compiler vectorises them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fewest::modular {

using Digit = std::uint8_t;
using Digits = std::vector<Digit>;
using DigitsView = std::span<const Digit>;

inline constexpr int highest_modulus = 10;

/// Reduces a number below twice the modulus. If it is reduced already, the difference wraps round and is the larger.
constexpr Digit reduced(Digit value, Digit modulus) noexcept {
    return std::min(value, static_cast<Digit>(value - modulus));
}

constexpr int negated(int value, int modulus) noexcept { return (modulus - value % modulus) % modulus; }

/// The least factor that takes `value` to `wanted`, or the modulus if there is none.
constexpr int factor_to(int value, int wanted, int modulus) noexcept {
    int factor = 0;
    while (factor < modulus && factor * value % modulus != wanted) ++factor;
    return factor;
}

inline bool is_zero(DigitsView digits) noexcept {
    return std::all_of(digits.begin(), digits.end(), [](Digit digit) { return digit == 0; });
}

/// Adds `factor` times `term` to `sum`. The factor is below the modulus.
inline void add_multiple(std::span<Digit> sum, DigitsView term, int factor, int modulus) noexcept {
    Digit* to = sum.data();
    const Digit* from = term.data();
    const std::size_t size = term.size();
    if (factor == 1) {
        for (std::size_t index = 0; index < size; ++index) to[index] = reduced(to[index] + from[index], modulus);
    } else if (factor != 0) {
        // Below the square of the modulus, this product stays in 16 bits and gives the exact quotient.
        const auto inverse = static_cast<std::uint16_t>((4096 + modulus - 1) / modulus);
        for (std::size_t index = 0; index < size; ++index) {
            const auto value = static_cast<std::uint16_t>(to[index] + static_cast<Digit>(factor) * from[index]);
            const auto quotient = static_cast<std::uint16_t>(static_cast<std::uint16_t>(value * inverse) >> 12U);
            to[index] = static_cast<Digit>(value - quotient * static_cast<Digit>(modulus));
        }
    }
}

/// The sum of the products, not reduced. There are at most 2^24.
inline int dot(DigitsView left, DigitsView right) noexcept {
    int sum = 0;
    for (std::size_t index = 0; index < left.size(); ++index) sum += left[index] * right[index];
    return sum;
}

}  // namespace fewest::modular
