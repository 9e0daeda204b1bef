// Vectors modulo a number from 2 to 10, a byte an entry.
#pragma once

#include <algorithm>
#include <array>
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
void add_multiple(std::span<Digit> sum, DigitsView term, int factor, int modulus) noexcept;

inline constexpr std::size_t vector_digits = 32;
inline constexpr unsigned plane_bits = 10;

/// The vectors start, start + term, start + 2 term and so on. Their size is a multiple of `vector_digits`.
struct Multiples {
    const Digit* start = nullptr;
    const Digit* term = nullptr;
    std::size_t size = 0;
    int modulus = 0;
    /// The weights, `plane_bits` at a time from the lowest. Planes that are all 0 are null, and all are if no weights.
    std::array<const std::int16_t*, 3> planes{};
};

/// Weighs as many of them as `weights` has room for. `scratch` has their size.
void weigh_multiples(const Multiples& multiples, Digit* scratch, std::span<std::int64_t> weights) noexcept;

/// The sum of the products, not reduced. There are at most 2^24.
inline int dot(DigitsView left, DigitsView right) noexcept {
    int sum = 0;
    for (std::size_t index = 0; index < left.size(); ++index) sum += left[index] * right[index];
    return sum;
}

}  // namespace fewest::modular
