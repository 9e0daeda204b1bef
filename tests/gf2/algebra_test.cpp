// Matrices, polynomials and sparse systems against their definitions, bit by bit.
#include <gtest/gtest.h>

#include "gf2/algebra/kernel_parts.hpp"
#include "gf2/algebra/matrix.hpp"
#include "gf2/algebra/polynomial.hpp"
#include "gf2/algebra/sparse_system.hpp"
#include "gf2/support.hpp"

namespace fewest::gf2::test {
namespace {

Bits copy_of(BitsView bits) { return {bits.begin(), bits.end()}; }

Matrix random_matrix(std::size_t rows, std::size_t columns, Random& random, int percent = 50) {
    Matrix matrix(rows, columns);
    for (std::size_t row = 0; row < rows; ++row) add(matrix[row], random_bits(columns, random, percent));
    return matrix;
}

std::size_t plain_rank(const std::vector<Bits>& rows) {
    std::vector<std::pair<std::size_t, Bits>> basis;
    for (Bits row : rows) {
        for (const auto& [pivot, vector] : basis) {
            if (bit(row, pivot)) add(row, vector);
        }
        std::size_t pivot = 0;
        for_each_one(row, [&](std::size_t index) { pivot = index; });
        if (!is_zero(row)) basis.emplace_back(pivot, row);
    }
    return basis.size();
}

std::vector<Bits> rows_of(const Matrix& matrix) {
    std::vector<Bits> rows(matrix.rows());
    for (std::size_t row = 0; row < matrix.rows(); ++row) rows[row] = copy_of(matrix[row]);
    return rows;
}

TEST(Matrix, TransposesAcrossWordBoundaries) {
    Random random(1);
    for (const std::size_t rows : {1, 63, 64, 65, 130}) {
        for (const std::size_t columns : {1, 63, 64, 65, 130}) {
            const Matrix matrix = random_matrix(rows, columns, random);
            Matrix expected(columns, rows);
            for (std::size_t row = 0; row < rows; ++row) {
                for_each_one(matrix[row], [&](std::size_t column) { flip(expected[column], row); });
            }
            EXPECT_EQ(rows_of(matrix.transposed()), rows_of(expected));
        }
    }
}

TEST(Matrix, ReducesToAnEchelonFormOfTheSameSpan) {
    Random random(2);
    for (int trial = 0; trial < 200; ++trial) {
        const Matrix matrix =
            random_matrix(1 + random.below(90), 1 + random.below(140), random, trial % 2 == 0 ? 50 : 2);
        Matrix reduced = matrix;
        const std::vector<std::size_t> pivots = reduce(reduced, matrix.columns());
        ASSERT_EQ(pivots.size(), plain_rank(rows_of(matrix)));
        std::vector<Bits> both = rows_of(matrix);
        for (std::size_t row = 0; row < matrix.rows(); ++row) {
            both.push_back(copy_of(reduced[row]));
            ASSERT_EQ(is_zero(reduced[row]), row >= pivots.size());
            for (std::size_t index = 0; index < pivots.size(); ++index)
                ASSERT_EQ(bit(reduced[row], pivots[index]), row == index);
        }
        EXPECT_EQ(plain_rank(both), pivots.size());
    }
}

Polynomial plain_product(const Polynomial& left, const Polynomial& right) {
    Bits product(left.coefficients().size() + right.coefficients().size());
    for_each_one(left.coefficients(), [&](std::size_t first) {
        for_each_one(right.coefficients(), [&](std::size_t second) { flip(product, first + second); });
    });
    return Polynomial(product);
}

Polynomial random_polynomial(int degree, Random& random) {
    Bits bits = random_bits(degree + 1, random);
    if (!bit(bits, degree)) flip(bits, degree);
    return Polynomial(bits);
}

TEST(Polynomial, DividesAndFindsTheGreatestCommonDivisor) {
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        const Polynomial shared = random_polynomial(random.below(70), random);
        const Polynomial value = plain_product(shared, random_polynomial(random.below(130), random));
        const Polynomial modulus = plain_product(shared, random_polynomial(random.below(130), random));

        const Division division = divide(value, modulus);
        Polynomial restored = plain_product(division.quotient, modulus);
        restored.add_shifted(division.remainder, 0);
        EXPECT_EQ(restored, value);
        EXPECT_LT(division.remainder.degree(), modulus.degree());

        // A common divisor that is also a combination of the two is the greatest.
        const CommonDivisor common = common_divisor(value, modulus);
        EXPECT_TRUE(divide(value, common.divisor).remainder.is_zero());
        EXPECT_TRUE(divide(modulus, common.divisor).remainder.is_zero());
        EXPECT_EQ(divide(plain_product(common.factor, value), modulus).remainder,
                  divide(common.divisor, modulus).remainder);
    }
}

// `equations` has a row an unknown.
SparseSystem system_of(const Matrix& equations) {
    Incidence incidence(equations.columns());
    for (std::size_t unknown = 0; unknown < equations.rows(); ++unknown) {
        for_each_one(equations[unknown], [&](std::size_t equation) { incidence.add(equation); });
        incidence.end_unknown();
    }
    return SparseSystem(incidence);
}

Bits image_of(const Matrix& equations, BitsView unknowns) {
    Bits image(equations.stride());
    equations.add_rows(unknowns, image);
    return image;
}

TEST(SparseSystem, GivesASolutionOrAContradiction) {
    Random random(4);
    int refuted = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const std::size_t size = 1 + random.below(200);
        const Matrix equations = random_matrix(size, size, random, std::array{1, 2, 5, 50}[trial % 4]);
        const SparseSystem system = system_of(equations);
        ASSERT_EQ(system.nullity(), size - plain_rank(rows_of(equations)));

        const Bits reachable = image_of(equations, random_bits(size, random));
        EXPECT_TRUE(is_zero(system.solve(reachable).syndrome));
        EXPECT_EQ(image_of(equations, system.solve(reachable).solution), reachable);

        const Bits right_side = random_bits(size, random);
        const Bits choice = random_bits(system.nullity(), random);
        const Bits contradiction = system.contradiction(choice);
        EXPECT_TRUE(is_zero(image_of(equations.transposed(), contradiction)));
        EXPECT_EQ(dot(contradiction, right_side), dot(choice, system.solve(right_side).syndrome));
        refuted += dot(contradiction, right_side) ? 1 : 0;
    }
    EXPECT_GT(refuted, 50);
}

TEST(SparseSystem, SplitsItsKernelIntoDisjointParts) {
    Random random(5);
    for (int trial = 0; trial < 60; ++trial) {
        const std::size_t size = 1 + random.below(300);
        const Matrix equations = random_matrix(size, size, random, 1);
        const SparseSystem system = system_of(equations);
        std::vector<Bits> basis;
        Bits used(words_for(size));
        for (const KernelPart& part : kernel_parts(system, 0)) {
            for (const std::uint32_t unknown : part.unknowns) {
                EXPECT_FALSE(bit(used, unknown));
                flip(used, unknown);
            }
            for (std::size_t row = 0; row < part.patterns.rows(); ++row) {
                basis.emplace_back(used.size());
                for_each_one(part.patterns[row],
                             [&](std::size_t column) { flip(basis.back(), part.unknowns[column]); });
                EXPECT_TRUE(is_zero(image_of(equations, basis.back())));
            }
        }
        EXPECT_EQ(basis.size(), system.nullity());
        EXPECT_EQ(plain_rank(basis), system.nullity());
    }
}

}  // namespace
}  // namespace fewest::gf2::test
