// The classic rules at any size, in time proportional to the area over 64.
//
// Let F(0) = 1, F(1) = x and F(k + 1) = x F(k) + F(k - 1). Write tile j of a row as F(j). Rows become polynomials
// modulo F(columns), moving a row left and right becomes multiplication by x, and a chase multiplies the first row by
// F(rows) taken at x + 1. So one extended gcd inverts the chase, and the gcd's degree is the nullity.
#include <utility>
#include <vector>

#include "core/grid_access.hpp"
#include "gf2/algebra/matrix.hpp"
#include "gf2/algebra/polynomial.hpp"
#include "gf2/algebra/popcount.hpp"
#include "taps/equations/chase.hpp"
#include "taps/equations/equations.hpp"

namespace fewest::taps {
namespace {

using gf2::Bits;
using gf2::BitsView;
using gf2::Polynomial;

// The sum of F(j) over the marked j below `count`, by Clenshaw's recurrence.
Polynomial polynomial_of(BitsView row, int count) {
    const Polynomial one = Polynomial::one();
    Polynomial sum;
    Polynomial before;
    for (int index = count - 1; index >= 0; --index) {
        before.add_shifted(sum, 1);
        if (gf2::bit(row, index)) before.add_shifted(one, 0);
        std::swap(sum, before);
    }
    return sum;
}

// The product of a polynomial and a row, by Horner's rule.
Bits times_row(const Polynomial& polynomial, BitsView row, int columns) {
    PaddedRow product(columns);
    PaddedRow scratch(columns);
    for (int power = polynomial.degree(); power >= 0; --power) {
        product.spread(scratch);
        if (gf2::bit(polynomial.coefficients(), power)) gf2::add(product.bits(), row);
    }
    return {product.bits().begin(), product.bits().end()};
}

Bits row_of_polynomial(const Polynomial& polynomial, int columns) { return times_row(polynomial, Bits{1}, columns); }

class ClassicEquations final : public Equations {
public:
    ClassicEquations(int rows, int columns) : rows_(rows), columns_(columns) {
        const Polynomial modulus = polynomial_of(gf2::unit_vector(columns + 1, columns), columns + 1);
        Chase chase(columns, Bits{1});
        for (int row = 0; row < rows; ++row) chase.step();
        gcd_ = gf2::common_divisor(polynomial_of(chase.row(), columns), modulus);
        nullity_ = gcd_.divisor.degree();
        if (nullity_ > 0) first_quiet_row_ = row_of_polynomial(gf2::divide(modulus, gcd_.divisor).quotient, columns);
    }

    [[nodiscard]] Attempt solve(Grid change) const override {
        Chase trial(columns_, {});
        for (int row = 0; row < rows_; ++row) trial.step(change.row_bits(row));
        const gf2::Division division = gf2::divide(polynomial_of(trial.row(), columns_), gcd_.divisor);
        if (!division.remainder.is_zero()) return {.syndrome = syndrome_of(trial.row())};

        // The taps take the place of the change, row by row.
        Chase chase(columns_, times_row(gcd_.factor, row_of_polynomial(division.quotient, columns_), columns_));
        for (int row = 0; row < rows_; ++row) {
            chase.step(change.row_bits(row));
            std::copy(chase.row_above().begin(), chase.row_above().end(), GridAccess::row(change, row));
        }
        return {.taps = std::move(change)};
    }

    // A quiet pattern upside down. It meets the change as its first row meets the residue.
    [[nodiscard]] Grid witness(BitsView choice) const override {
        Grid tiles(rows_, columns_);
        Chase chase = chase_quiet(choice);
        for (int row = rows_ - 1; row >= 0; --row, chase.step()) {
            std::copy(chase.row().begin(), chase.row().end(), GridAccess::row(tiles, row));
        }
        return tiles;
    }

    [[nodiscard]] std::span<const int> part_nullities() const noexcept override {
        return {&nullity_, nullity_ > 0 ? 1U : 0U};
    }

    [[nodiscard]] std::unique_ptr<gf2::Coset> coset(std::size_t /*part*/, const Grid& taps,
                                                    std::span<const std::int32_t> weights) const override;
    [[nodiscard]] std::size_t place_of(std::size_t /*part*/, std::size_t position) const override { return position; }

    void add_quiet(std::size_t /*part*/, BitsView choice, Grid& taps) const override {
        Chase chase = chase_quiet(choice);
        for (int row = 0; row < rows_; ++row, chase.step()) {
            gf2::add({GridAccess::row(taps, row), GridAccess::stride(taps)}, chase.row());
        }
    }

    // Quiet pattern i starts from x^i times the first one's first row.
    [[nodiscard]] Bits quiet_row(BitsView choice) const {
        return times_row(Polynomial(Bits(choice.begin(), choice.end())), first_quiet_row_, columns_);
    }
    [[nodiscard]] Chase chase_quiet(BitsView choice) const { return {columns_, quiet_row(choice)}; }

private:
    [[nodiscard]] Bits syndrome_of(BitsView residue) const {
        Bits syndrome(gf2::words_for(nullity_));
        PaddedRow row(columns_);
        PaddedRow scratch(columns_);
        gf2::add(row.bits(), first_quiet_row_);
        for (int index = 0; index < nullity_; ++index, row.spread(scratch)) {
            if (gf2::dot(row.bits(), residue)) gf2::flip(syndrome, index);
        }
        return syndrome;
    }

    int rows_;
    int columns_;
    int nullity_;
    gf2::CommonDivisor gcd_;
    Bits first_quiet_row_;
};

// Quiet patterns are never stored: at 16384x16384 there are 8,236 of 32 MB each.
class ChasedCoset final : public gf2::Coset {
public:
    ChasedCoset(const ClassicEquations& equations, const Grid& taps, std::span<const std::int32_t> weights)
        : equations_(&equations), taps_(&taps), weights_(weights) {}

    [[nodiscard]] int dimension() const noexcept override { return equations_->part_nullities().front(); }
    [[nodiscard]] std::int64_t length() const noexcept override {
        return std::int64_t{taps_->rows()} * taps_->columns();
    }

    [[nodiscard]] std::int64_t weigh(BitsView choice) const override {
        if (gf2::is_zero(choice) && weights_.empty()) return gf2::count_ones(GridAccess::words(*taps_));
        std::int64_t weight = 0;
        Chase chase = equations_->chase_quiet(choice);
        for (int row = 0; row < taps_->rows(); ++row, chase.step()) {
            if (weights_.empty()) {
                weight += gf2::distance(chase.row(), taps_->row_bits(row));
            } else {
                Bits taps(chase.row().begin(), chase.row().end());
                gf2::add(taps, taps_->row_bits(row));
                weight += gf2::weigh_ones(taps, weights_of(row));
            }
        }
        return weight;
    }

    // A chase with a word a tile, and a bit of it for each choice.
    void visit(std::span<const Bits> choices, const std::function<bool(const gf2::Stretch&)>& take) const override {
        const auto columns = static_cast<std::size_t>(taps_->columns());
        gf2::Matrix first_rows(64, columns);
        for (std::size_t index = 0; index < choices.size(); ++index) {
            gf2::add(first_rows[index], equations_->quiet_row(choices[index]));
        }
        std::vector<gf2::Word> above(columns + 2);
        std::vector<gf2::Word> vectors(columns + 2);
        gf2::transpose(first_rows[0].data(), 64, columns, &vectors[1]);
        std::vector<std::uint8_t> labels(columns);
        for (int row = 0; row < taps_->rows(); ++row) {
            const BitsView known = taps_->row_bits(row);
            for (std::size_t column = 0; column < columns; ++column) {
                labels[column] = 2 * class_of(row, static_cast<int>(column % 2)) + (gf2::bit(known, column) ? 1 : 0);
            }
            if (!take({{&vectors[1], columns}, labels, weights_of(row)})) return;
            for (std::size_t column = 1; column <= columns; ++column) {
                above[column] ^= vectors[column - 1] ^ vectors[column] ^ vectors[column + 1];
            }
            vectors.swap(above);
        }
    }

private:
    [[nodiscard]] std::span<const std::int32_t> weights_of(int row) const {
        const auto columns = static_cast<std::size_t>(taps_->columns());
        return weights_.empty() ? weights_ : weights_.subspan(row * columns, columns);
    }

    const ClassicEquations* equations_;
    const Grid* taps_;
    std::span<const std::int32_t> weights_;
};

std::unique_ptr<gf2::Coset> ClassicEquations::coset(std::size_t /*part*/, const Grid& taps,
                                                    std::span<const std::int32_t> weights) const {
    return std::make_unique<ChasedCoset>(*this, taps, weights);
}

}  // namespace

std::shared_ptr<const Equations> classic_equations(int rows, int columns) {
    return std::make_shared<const ClassicEquations>(rows, columns);
}

Grid transposed(const Grid& grid) {
    Grid result(grid.columns(), grid.rows());
    gf2::transpose(GridAccess::words(grid).data(), grid.rows(), grid.columns(), GridAccess::words(result).data());
    return result;
}

}  // namespace fewest::taps
