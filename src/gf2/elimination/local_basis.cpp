#include "gf2/elimination/local_basis.hpp"

#include <vector>

#include "gf2/algebra/popcount.hpp"

namespace fewest::gf2 {

LocalBasis local_basis(const Matrix& vectors, std::int64_t work, Search& search) {
    const std::size_t dimension = vectors.columns();
    LocalBasis basis{vectors.transposed(), Matrix::identity(dimension)};
    std::vector<std::int64_t> holders(vectors.rows());
    for (std::size_t column = 0; column < holders.size(); ++column) holders[column] = count_ones(vectors[column]);

    for (bool changed = true; changed;) {
        changed = false;
        for (std::size_t term = 0; term < dimension; ++term) {
            std::vector<std::size_t> columns;
            for_each_one(basis.columns[term], [&](std::size_t column) { columns.push_back(column); });
            work -= static_cast<std::int64_t>(2 * dimension * columns.size());
            if (work < 0 || search.over()) return basis;
            for (std::size_t sum = 0; sum < dimension; ++sum) {
                const BitsView held = basis.columns[sum];
                std::int64_t growth = 0;
                for (const std::size_t column : columns) growth += 1 + (bit(held, column) ? -2 : 2) * holders[column];
                if (growth >= 0 || sum == term) continue;
                for (const std::size_t column : columns) holders[column] += bit(held, column) ? -1 : 1;
                add(basis.columns[sum], basis.columns[term]);
                add(basis.choices[sum], basis.choices[term]);
                changed = true;
            }
        }
    }
    return basis;
}

}  // namespace fewest::gf2
