#include "gf2/pairs/weigher.hpp"

#include <array>
#include <cstdlib>

#include "gf2/algebra/popcount.hpp"

namespace fewest::gf2 {

Weigher::Weigher(const Tally& tally) : floor_(tally.floor()) {
    // Beside its vector, a bit says whether the column is in its dearer state under choice 0.
    constexpr unsigned dear_bit = 32;
    std::int64_t digits = 0;
    for (const Column& column : tally.columns) digits |= std::abs(column.cost);
    std::vector<Word> vectors;
    for (int plane = 0; digits >> plane != 0; ++plane) {
        for (const Column& column : tally.columns) {
            if ((std::abs(column.cost) >> plane & 1) == 0) continue;
            vectors.push_back(column.vector | static_cast<Word>(column.cost < 0) << dear_bit);
        }
        plane_ends_.push_back(words_for(vectors.size()));
        vectors.resize(64 * plane_ends_.back());
    }
    Matrix rows(dear_bit + 1, vectors.size());
    transpose(vectors.data(), vectors.size(), rows.rows(), rows[0].data());

    digit_bits_ = tally.dimension > 20 && rows.stride() <= 64 ? 8 : 4;
    const std::size_t values = std::size_t{1} << digit_bits_;
    sums_ = Matrix(32 / digit_bits_ * values, vectors.size());
    add(sums_[0], rows[dear_bit]);
    for (std::size_t digit = 0; digit < 32 / digit_bits_; ++digit) {
        for (std::size_t value = 1; value < values; ++value) {
            add(sums_[digit * values + value], sums_[digit * values + (value & (value - 1))]);
            add(sums_[digit * values + value], rows[digit * digit_bits_ + std::countr_zero(value)]);
        }
    }
}

std::int64_t Weigher::operator()(std::uint32_t choice) const noexcept {
    const std::size_t digits = digit_bits_ == 8 ? 4 : 8;
    std::array<const Word*, 8> rows{};
    for (std::size_t digit = 0; digit < digits; ++digit, choice >>= digit_bits_) {
        rows[digit] = sums_[digit << digit_bits_ | (choice & ((1U << digit_bits_) - 1))].data();
    }
    std::int64_t weight = floor_;
    for (std::size_t plane = 0, begin = 0; plane < plane_ends_.size(); begin = plane_ends_[plane++]) {
        weight += count_ones_of_sum({rows.data(), digits}, begin, plane_ends_[plane]) << plane;
    }
    return weight;
}

}  // namespace fewest::gf2
