#include "gf2/algebra/matrix.hpp"

#include <algorithm>
#include <array>

namespace fewest::gf2 {
namespace {

// Swaps the off-diagonal quarters of ever smaller squares.
void transpose_block(std::array<Word, 64>& block) {
    Word low_halves = 0xFFFFFFFFU;
    for (unsigned half = 32; half > 0; half /= 2, low_halves ^= low_halves << half) {
        for (unsigned start = 0; start < 64; start += 2 * half) {
            for (unsigned row = start; row < start + half; ++row) {
                const Word difference = ((block[row] >> half) ^ block[row + half]) & low_halves;
                block[row] ^= difference << half;
                block[row + half] ^= difference;
            }
        }
    }
}

// The method of the Four Russians: a table of all sums of a few pivot rows clears their columns in one addition.
constexpr std::size_t strip_width = 8;

// Finds the pivots among columns `first` to `end`, moves their rows up and reduces them against one another.
void find_pivots(Matrix& matrix, std::size_t first, std::size_t end, std::vector<std::size_t>& pivots) {
    const std::size_t top = pivots.size();
    const std::size_t word = first / 64;
    const auto reduced_word = [&](std::size_t row) {
        Word value = matrix[row][word];
        for (std::size_t above = top; above < pivots.size(); ++above) {
            if (bit(matrix[row], pivots[above])) value ^= matrix[above][word];
        }
        return value;
    };
    for (std::size_t column = first; column < end; ++column) {
        const std::size_t next = pivots.size();
        std::size_t row = next;
        while (row < matrix.rows() && ((reduced_word(row) >> (column % 64)) & 1U) == 0) ++row;
        if (row == matrix.rows()) continue;
        if (row != next) std::swap_ranges(matrix[row].begin(), matrix[row].end(), matrix[next].begin());
        for (std::size_t above = top; above < next; ++above) {
            if (bit(matrix[next], pivots[above])) add(matrix[next], matrix[above]);
        }
        for (std::size_t above = top; above < next; ++above) {
            if (bit(matrix[above], column)) add(matrix[above], matrix[next]);
        }
        pivots.push_back(column);
    }
}

}  // namespace

Matrix Matrix::identity(std::size_t size) {
    Matrix matrix(size, size);
    for (std::size_t index = 0; index < size; ++index) flip(matrix[index], index);
    return matrix;
}

void Matrix::add_rows(BitsView choice, std::span<Word> sum) const noexcept {
    for_each_one(choice, [&](std::size_t row) { add(sum, (*this)[row]); });
}

Matrix Matrix::transposed() const {
    Matrix result(columns_, rows_);
    transpose(words_.data(), rows_, columns_, result.words_.data());
    return result;
}

void transpose(const Word* source, std::size_t rows, std::size_t columns, Word* target) noexcept {
    for (std::size_t top = 0; top < rows; top += 64) {
        for (std::size_t left = 0; left < columns; left += 64) {
            std::array<Word, 64> block{};
            for (std::size_t row = top; row < std::min(rows, top + 64); ++row) {
                block[row - top] = source[row * words_for(columns) + left / 64];
            }
            transpose_block(block);
            for (std::size_t column = left; column < std::min(columns, left + 64); ++column) {
                target[column * words_for(rows) + top / 64] = block[column - left];
            }
        }
    }
}

std::vector<std::size_t> reduce(Matrix& matrix, std::size_t columns, Allowance allowance) {
    std::vector<std::size_t> pivots;
    Matrix sums(std::size_t{1} << std::min(strip_width, columns), matrix.columns());
    for (std::size_t first = 0; first < columns; first += strip_width) {
        const std::size_t top = pivots.size();
        find_pivots(matrix, first, std::min(columns, first + strip_width), pivots);
        const std::size_t found = pivots.size() - top;
        allowance.spend(matrix.rows() * (found > 0 ? matrix.stride() + 16 : 16));
        if (found == 0) continue;
        // The new pivot rows are 0 to the left of the strip.
        const auto tail = [first](auto row) { return row.subspan(first / 64); };
        for (std::size_t choice = 1; choice < std::size_t{1} << found; ++choice) {
            const auto rest = tail(sums[choice & (choice - 1)]);
            std::copy(rest.begin(), rest.end(), tail(sums[choice]).begin());
            add(tail(sums[choice]), tail(matrix[top + std::countr_zero(choice)]));
        }
        for (std::size_t row = 0; row < matrix.rows(); ++row) {
            if (row >= top && row < top + found) continue;
            std::size_t choice = 0;
            for (std::size_t pivot = 0; pivot < found; ++pivot) {
                choice |= static_cast<std::size_t>(bit(matrix[row], pivots[top + pivot])) << pivot;
            }
            if (choice != 0) add(tail(matrix[row]), tail(sums[choice]));
        }
    }
    return pivots;
}

}  // namespace fewest::gf2
