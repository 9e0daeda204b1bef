#include "modular/algebra/digits.hpp"

#include "core/vectors.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "modular/algebra/digits.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewest::modular::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::CappedTag<Digit, vector_digits>;

HWY_INLINE hn::Vec<Bytes> plus(hn::Vec<Bytes> left, hn::Vec<Bytes> right, hn::Vec<Bytes> modulus) {
    const auto sum = hn::Add(left, right);
    return hn::Min(sum, hn::Sub(sum, modulus));
}

// By doubling and adding.
void add_multiple(Digit* sum, const Digit* term, std::size_t size, int factor, int modulus) {
    const Bytes bytes;
    const auto moduli = hn::Set(bytes, static_cast<Digit>(modulus));
    std::size_t index = 0;
    for (; index + hn::Lanes(bytes) <= size; index += hn::Lanes(bytes)) {
        auto total = hn::LoadU(bytes, sum + index);
        auto power = hn::LoadU(bytes, term + index);
        if (factor % 2 != 0) total = plus(total, power, moduli);
        for (int rest = factor / 2; rest > 0; rest /= 2) {
            power = plus(power, power, moduli);
            if (rest % 2 != 0) total = plus(total, power, moduli);
        }
        hn::StoreU(total, bytes, sum + index);
    }
    for (; index < size; ++index) {
        if (term[index] != 0) sum[index] = static_cast<Digit>((sum[index] + factor * term[index]) % modulus);
    }
}

// Products of 16 bits vectorise on every processor, and 65,536 of them fit in 31 bits.
HWY_INLINE std::int64_t weighted_sum(const Digit* digits, std::size_t size, const Multiples& multiples) {
    std::int64_t total = 0;
    for (unsigned plane = 0; plane < multiples.planes.size() && multiples.planes[plane] != nullptr; ++plane) {
        const std::int16_t* weights = multiples.planes[plane];
        std::int32_t sum = 0;
        for (std::size_t index = 0; index < size; ++index)
            sum += static_cast<std::int16_t>(digits[index]) * weights[index];
        total += std::int64_t{sum} << (plane * plane_bits);
    }
    return total;
}

void weigh_multiples(const Multiples& multiples, Digit* scratch, std::span<std::int64_t> weights) {
    const Bytes bytes;
    const auto moduli = hn::Set(bytes, static_cast<Digit>(multiples.modulus));
    const std::size_t size = multiples.size / vector_digits * vector_digits;
    const Digit* term = multiples.term;
    const Digit* digits = multiples.start;
    for (std::int64_t& weight : weights) {
        if (multiples.planes[0] != nullptr) weight = weighted_sum(digits, size, multiples);
        auto sums = hn::SumsOf8(hn::Zero(bytes));
        for (std::size_t index = 0; index < size; index += hn::Lanes(bytes)) {
            const auto some = hn::LoadU(bytes, digits + index);
            sums = hn::Add(sums, hn::SumsOf8(some));
            hn::StoreU(plus(some, hn::LoadU(bytes, term + index), moduli), bytes, scratch + index);
        }
        digits = scratch;
        if (multiples.planes[0] != nullptr) continue;
        weight = static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(hn::DFromV<decltype(sums)>(), sums)));
    }
}

}  // namespace fewest::modular::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::modular {

void add_multiple(std::span<Digit> sum, DigitsView term, int factor, int modulus) noexcept {
    if (factor != 0) FEWEST_BEST_VERSION(add_multiple)(sum.data(), term.data(), term.size(), factor, modulus);
}

void weigh_multiples(const Multiples& multiples, Digit* scratch, std::span<std::int64_t> weights) noexcept {
    FEWEST_BEST_VERSION(weigh_multiples)(multiples, scratch, weights);
}

}  // namespace fewest::modular
#endif
