// The oracle: every sum of some vectors, one digit at a time.
#pragma once

#include <set>
#include <vector>

#include "core/random.hpp"
#include "modular/algebra/digits.hpp"

namespace fewest::modular::test {

inline Digits random_digits(std::size_t length, int modulus, Random& random, int percent = 100) {
    Digits digits(length);
    for (Digit& digit : digits) digit = random.below(100) < percent ? random.below(modulus) : 0;
    return digits;
}

inline Digits plain_sum(Digits sum, const Digits& term, int factor, int modulus) {
    for (std::size_t index = 0; index < sum.size(); ++index) sum[index] = (sum[index] + factor * term[index]) % modulus;
    return sum;
}

inline std::set<Digits> all_sums(const Digits& start, const std::vector<Digits>& vectors, int modulus) {
    std::set<Digits> sums{start};
    for (const Digits& vector : vectors) {
        for (const Digits& sum : std::vector(sums.begin(), sums.end())) {
            for (int factor = 1; factor < modulus; ++factor) sums.insert(plain_sum(sum, vector, factor, modulus));
        }
    }
    return sums;
}

/// So many vectors have a few thousand sums at most.
inline int few_vectors(int modulus) { return modulus <= 3 ? 7 : modulus <= 5 ? 5 : modulus <= 8 ? 4 : 3; }

}  // namespace fewest::modular::test
