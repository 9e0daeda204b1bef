// Changes the basis of the patterns so that each column lies in few of them.
#pragma once

#include <cstdint>

#include "gf2/algebra/matrix.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

struct LocalBasis {
    /// For each new pattern, the columns that it flips.
    Matrix columns;
    /// For each new pattern, the old ones whose sum it is.
    Matrix choices;
};

/// Adds one pattern to another while that lowers the sum, over the columns, of the squared number of patterns that hold
/// them. `vectors` has a row a column. It ends early, with a valid basis, after `work` operations or a stop.
[[nodiscard]] LocalBasis local_basis(const Matrix& vectors, std::int64_t work, Search& search);

}  // namespace fewest::gf2
