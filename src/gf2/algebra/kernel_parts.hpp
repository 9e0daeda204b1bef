// Splits the kernel of a system into parts that share no unknown, so that each can be searched alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gf2/algebra/matrix.hpp"
#include "gf2/algebra/sparse_system.hpp"

namespace fewest::gf2 {

struct KernelPart {
    /// In rising order.
    std::vector<std::uint32_t> unknowns;
    /// A row a vector of the basis, and a column for each of `unknowns`.
    Matrix patterns;
    /// For each vector, an unknown that no other holds. It may be one of those that are left out.
    std::vector<std::uint32_t> own_unknowns{};
};

/// Leaves out the unknowns before `first_unknown`, which must be sums of the others.
[[nodiscard]] std::vector<KernelPart> kernel_parts(const SparseSystem& system, std::size_t first_unknown,
                                                   Allowance allowance = {});

}  // namespace fewest::gf2
