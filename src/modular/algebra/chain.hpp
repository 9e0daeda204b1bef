// The sums of some vectors, arranged for a search that fixes one position after another: their Howell form.
//
// Each link is 0 on the positions that earlier links settle. Every sum of the vectors is one sum of the links, with
// each factor below its link's order. Modulo 4, (2, 1) gives two links of order 2: itself, and twice itself, which is
// (0, 2).
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gf2/algebra/allowance.hpp"
#include "modular/algebra/digits.hpp"

namespace fewest::modular {

struct Chain {
    /// The vectors are of one length, modulo `base`. `order` holds each position once, and early ones are settled
    /// first.
    Chain(std::vector<Digits> vectors, std::span<const std::uint32_t> order, int base, gf2::Allowance allowance = {});

    struct Link {
        /// In the order of `positions`, from `first` on.
        Digits digits;
        int order;
        /// It is the last link that changes the positions from `first` to `end`.
        std::size_t first;
        std::size_t end;
    };

    int modulus;
    std::vector<Link> links;
    /// First those that no link changes.
    std::vector<std::uint32_t> positions;

    /// The logarithm to base 2 of the number of sums.
    [[nodiscard]] double size_bits() const noexcept;
};

}  // namespace fewest::modular
