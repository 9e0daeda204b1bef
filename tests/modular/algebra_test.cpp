// Systems modulo every number from 2 to 10, against trying every assignment.
#include <gtest/gtest.h>

#include "core/vector_levels.hpp"
#include "modular/algebra/sparse_system.hpp"
#include "modular/plain.hpp"

namespace fewest::modular::test {
namespace {

Digits image_of(const std::vector<Digits>& columns, const Digits& values, std::size_t rows, int modulus) {
    Digits image(rows);
    for (std::size_t index = 0; index < columns.size(); ++index)
        image = plain_sum(image, columns[index], values[index], modulus);
    return image;
}

// Checks the answers to some right sides, and that the kernel's vectors and orders give each of its members once.
template <class System>
void expect_right_system(const System& system, const std::vector<Digits>& columns, std::size_t rows, int modulus,
                         Random& random) {
    const std::set<Digits> images = all_sums(Digits(rows), columns, modulus);
    for (int trial = 0; trial < 6; ++trial) {
        const Digits side = trial % 2 == 0 ? random_digits(rows, modulus, random)
                                           : *std::next(images.begin(), random.below(static_cast<int>(images.size())));
        const DenseSystem::Outcome outcome = system.solve(side);
        ASSERT_EQ(outcome.solution.has_value(), images.contains(side));
        if (outcome.solution) {
            EXPECT_EQ(image_of(columns, *outcome.solution, rows, modulus), side);
            continue;
        }
        EXPECT_NE(dot(outcome.contradiction, side) % modulus, 0);
        for (const Digits& column : columns) EXPECT_EQ(dot(outcome.contradiction, column) % modulus, 0);
    }
    std::vector<Digits> kernel;
    std::size_t size = 1;
    for (std::size_t index = 0; index < system.nullity(); ++index) {
        kernel.push_back(system.kernel_vector(index));
        size *= system.kernel_order(index);
        EXPECT_TRUE(is_zero(image_of(columns, kernel.back(), rows, modulus)));
    }
    EXPECT_EQ(all_sums(Digits(columns.size()), kernel, modulus).size(), size);
    std::size_t assignments = 1;
    for (std::size_t index = 0; index < columns.size(); ++index) assignments *= modulus;
    EXPECT_EQ(size * images.size(), assignments);
}

TEST(Digits, AddEveryMultipleOfEveryDigit) {
    for (int modulus = 2; modulus <= highest_modulus; ++modulus) {
        Digits sum;
        Digits term;
        for (int index = 0; index < 301; ++index) {
            sum.push_back(index % modulus);
            term.push_back(index / modulus % modulus);
        }
        for (int factor = 0; factor < modulus; ++factor) {
            on_each_vector_level([&] {
                Digits fast = sum;
                add_multiple(fast, term, factor, modulus);
                EXPECT_EQ(fast, plain_sum(sum, term, factor, modulus));
            });
        }
    }
}

TEST(DenseSystem, CopesWithPivotsThatAreNoUnits) {
    Random random(1);
    for (int trial = 0; trial < 400; ++trial) {
        SCOPED_TRACE(trial);
        const auto [prime, modulus] = std::array<std::pair<int, int>, 4>{{{2, 4}, {2, 8}, {3, 9}, {7, 7}}}[trial % 4];
        const std::size_t height = random.below(5);
        std::vector<Digits> columns(random.below(few_vectors(modulus) + 1));
        std::vector<Digits> rows(height);
        for (Digits& column : columns) {
            column = plain_sum(Digits(height), random_digits(height, modulus, random), random.below(2) == 0 ? prime : 1,
                               modulus);
            for (std::size_t row = 0; row < height; ++row) rows[row].push_back(column[row]);
        }
        expect_right_system(DenseSystem(rows, columns.size(), prime, modulus), columns, height, modulus, random);
    }
}

TEST(SparseSystem, SolvesOrRefutesAndSplitsItsKernel) {
    Random random(2);
    for (int trial = 0; trial < 600; ++trial) {
        SCOPED_TRACE(trial);
        const int modulus = 2 + trial % 9;
        const std::size_t height = 1 + random.below(6);
        std::vector<Digits> columns(random.below(few_vectors(modulus) + 1));
        gf2::Incidence incidence(height);
        for (Digits& column : columns) {
            column = random_digits(height, 2, random);
            for (std::uint32_t row = 0; row < height; ++row) {
                if (column[row] != 0) incidence.add(row);
            }
            incidence.end_unknown();
        }
        const SparseSystem system(incidence, modulus);
        expect_right_system(system, columns, height, modulus, random);

        std::set<std::uint32_t> used;
        std::size_t size = 1;
        for (const KernelPart& part : system.kernel_parts(0)) {
            for (const std::uint32_t unknown : part.unknowns) EXPECT_TRUE(used.insert(unknown).second);
            size *= all_sums(Digits(part.unknowns.size()), part.vectors, modulus).size();
        }
        for (std::size_t index = 0; index < system.nullity(); ++index) size /= system.kernel_order(index);
        EXPECT_EQ(size, 1U);
    }
}

}  // namespace
}  // namespace fewest::modular::test
