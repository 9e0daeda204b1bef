// Dense matrices over GF(2), a row after a row.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "gf2/algebra/allowance.hpp"
#include "gf2/algebra/bits.hpp"

namespace fewest::gf2 {

class Matrix {
public:
    Matrix() = default;
    /// All 0.
    Matrix(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns), words_(rows * words_for(columns)) {}
    [[nodiscard]] static Matrix identity(std::size_t size);

    [[nodiscard]] std::size_t rows() const noexcept { return rows_; }
    [[nodiscard]] std::size_t columns() const noexcept { return columns_; }
    /// The words in a row.
    [[nodiscard]] std::size_t stride() const noexcept { return words_for(columns_); }

    std::span<Word> operator[](std::size_t row) noexcept { return {words_.data() + row * stride(), stride()}; }
    BitsView operator[](std::size_t row) const noexcept { return {words_.data() + row * stride(), stride()}; }

    /// Adds to `sum` the rows that are marked in `choice`.
    void add_rows(BitsView choice, std::span<Word> sum) const noexcept;
    [[nodiscard]] Matrix transposed() const;

private:
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    Bits words_;
};

/// Transposes a matrix that is laid out as in `Matrix`.
void transpose(const Word* source, std::size_t rows, std::size_t columns, Word* target) noexcept;

/// Brings the first `columns` columns to reduced row echelon form by operations on whole rows.
/// Returns the column of each row's pivot; the rows after those are 0 in all of these columns.
std::vector<std::size_t> reduce(Matrix& matrix, std::size_t columns, Allowance allowance = {});

}  // namespace fewest::gf2
