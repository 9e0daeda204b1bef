// The order in which patterns are eliminated, and what each elimination depends on.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gf2/algebra/matrix.hpp"

namespace fewest::gf2 {

struct Bucket {
    /// The pattern to eliminate, then its neighbours at that time. Bit i of a table's index is the state of the ith.
    std::vector<std::size_t> patterns;
    /// The columns and earlier buckets that depend on no pattern eliminated before this one.
    std::vector<std::size_t> columns{};
    std::vector<std::size_t> children{};

    [[nodiscard]] std::size_t entries() const { return std::size_t{1} << patterns.size(); }
    [[nodiscard]] std::size_t index_bit(std::size_t pattern) const {
        return std::size_t{1} << (std::find(patterns.begin(), patterns.end(), pattern) - patterns.begin());
    }
};

/// Always takes a pattern with the fewest neighbours, and gives nothing if those are too many.
/// `vectors` has a row a column.
[[nodiscard]] std::optional<std::vector<Bucket>> plan_buckets(const Matrix& vectors, int most_neighbours);

}  // namespace fewest::gf2
