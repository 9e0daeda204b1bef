// The merged columns of a coset of any dimension, or of as many of its first positions as there is room for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gf2/algebra/matrix.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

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
[[nodiscard]] std::optional<WideTally> tally_wide(std::size_t positions, Search& search);

}  // namespace fewest::gf2
