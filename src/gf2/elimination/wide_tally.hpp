// The merged columns of a coset of any dimension, or of as many of its first positions as there is room for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gf2/algebra/matrix.hpp"
#include "gf2/coset.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

/// The first positions of a coset, each with its vector as a row, and its label and weight as in a `Stretch`.
struct Positions {
    Matrix vectors;
    std::vector<std::uint8_t> labels;
    std::vector<std::int32_t> weights;

    /// What flipping a position adds to the known word's weight.
    [[nodiscard]] std::int64_t cost(std::size_t position) const noexcept {
        return (labels[position] & 1U) != 0 ? -weights[position] : weights[position];
    }
};

/// Gives nothing if the search is over.
[[nodiscard]] std::optional<Positions> read_positions(const Coset& coset, std::size_t count, Search& search);

/// On the tallied positions, choice x weighs `floor` plus the cost of each column i where vectors[i] . x is not
/// cheap[i].
struct WideTally {
    /// A row a column, none of them 0. The dearest come first, and equally dear ones in a shuffled order.
    Matrix vectors;
    Bits cheap;
    /// None is negative.
    std::vector<std::int64_t> costs;
    std::int64_t floor = 0;
};

/// About what tallying needs for each position.
[[nodiscard]] std::uint64_t wide_bytes_a_position(const Coset& coset) noexcept;

/// Tallies the first positions, of which there are at most 2^31. Gives nothing if the search is over.
[[nodiscard]] std::optional<WideTally> tally_wide(const Coset& coset, std::size_t positions, Search& search);

}  // namespace fewest::gf2
