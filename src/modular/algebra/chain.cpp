#include "modular/algebra/chain.hpp"

#include <cmath>
#include <numeric>
#include <utility>

namespace fewest::modular {
namespace {

// Makes one vector's digit at a position divide those of all the others. Returns that vector, or the end if all are 0.
std::vector<Digits>::iterator gather_divisor(std::vector<Digits>& vectors, std::size_t position, int modulus) {
    auto pivot = vectors.end();
    int divisor = modulus;
    for (auto vector = vectors.begin(); vector != vectors.end() && divisor > 1; ++vector) {
        const int digit = (*vector)[position];
        if (digit == 0 || digit % divisor == 0) continue;
        divisor = std::gcd(divisor, digit);
        if (std::gcd(digit, modulus) == divisor) {
            pivot = vector;
        } else {
            // Modulo 6 or 10, two digits that each lack one prime add up to a unit.
            add_multiple(*pivot, *vector, 1, modulus);
        }
    }
    return pivot;
}

}  // namespace

Chain::Chain(std::vector<Digits> vectors, std::span<const std::uint32_t> order, int base, gf2::Allowance allowance)
    : modulus(base) {
    // For each position, the number of links up to the last that changes it.
    std::vector<std::size_t> settled_after(order.size());
    for (std::size_t turn = 0; turn < order.size() && !vectors.empty(); ++turn) {
        const std::size_t position = order[turn];
        const auto pivot = gather_divisor(vectors, position, modulus);
        allowance.spend(vectors.size() * (pivot == vectors.end() ? 2 : 2 + order.size() / 16));
        if (pivot == vectors.end()) continue;
        Digits link = std::move(*pivot);
        vectors.erase(pivot);
        for (Digits& vector : vectors) {
            add_multiple(vector, link, factor_to(link[position], negated(vector[position], modulus), modulus), modulus);
        }
        // The multiple that is 0 here may still change later positions.
        const int link_order = modulus / std::gcd<int>(link[position], modulus);
        Digits multiple(link.size());
        add_multiple(multiple, link, link_order % modulus, modulus);
        if (!is_zero(multiple)) vectors.push_back(std::move(multiple));
        for (std::size_t index = 0; index < link.size(); ++index) {
            if (link[index] != 0) settled_after[index] = links.size() + 1;
        }
        links.push_back({std::move(link), link_order, 0, 0});
    }

    std::vector<std::size_t> starts(links.size() + 2);
    for (const std::size_t count : settled_after) ++starts[count + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::size_t index = 0; index < links.size(); ++index) {
        links[index].first = starts[index + 1];
        links[index].end = starts[index + 2];
    }
    positions.resize(order.size());
    for (const std::uint32_t position : order) positions[starts[settled_after[position]]++] = position;
    for (Link& link : links) {
        Digits sorted(positions.size() - link.first);
        for (std::size_t index = 0; index < sorted.size(); ++index)
            sorted[index] = link.digits[positions[link.first + index]];
        link.digits = std::move(sorted);
    }
}

double Chain::size_bits() const noexcept {
    double bits = 0;
    for (const Link& link : links) bits += std::log2(link.order);
    return bits;
}

}  // namespace fewest::modular
