#include "gf2/pairs/weigher.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "gf2/algebra/popcount.hpp"
#include "gf2/pairs/sieve.hpp"

namespace fewest::gf2 {

Weigher::Weigher(const Tally& tally) : floor_(tally.floor()) {
    // Beside its vector, a bit says whether the column is in its dearer state under choice 0.
    constexpr unsigned dear_bit = most_key_bits;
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
    // The loops that add rows come in a few lengths.
    digits_ = (tally.dimension <= 32 ? 32 : most_key_bits) / digit_bits_;
    sums_ = Matrix(digits_ * values, vectors.size());
    add(sums_[0], rows[dear_bit]);
    for (std::size_t digit = 0; digit < digits_; ++digit) {
        for (std::size_t value = 1; value < values; ++value) {
            add(sums_[digit * values + value], sums_[digit * values + (value & (value - 1))]);
            add(sums_[digit * values + value], rows[digit * digit_bits_ + std::countr_zero(value)]);
        }
    }
}

std::int64_t Weigher::operator()(Word choice) const noexcept {
    std::array<const Word*, most_key_bits / 4> rows{};
    for (std::size_t digit = 0; digit < digits_; ++digit, choice >>= digit_bits_) {
        rows[digit] = sums_[digit << digit_bits_ | static_cast<std::size_t>(choice & ((1U << digit_bits_) - 1))].data();
    }
    std::int64_t weight = floor_;
    for (std::size_t plane = 0, begin = 0; plane < plane_ends_.size(); begin = plane_ends_[plane++]) {
        weight += count_ones_of_sum({rows.data(), digits_}, begin, plane_ends_[plane]) << plane;
    }
    return weight;
}

void Weigher::write_changes(Word choice, std::span<Word> changes) const noexcept {
    std::copy_n(sums_[0].begin(), changes.size(), changes.begin());
    for (std::size_t digit = 0; digit < digits_; ++digit, choice >>= digit_bits_) {
        add(changes, sums_[digit << digit_bits_ | static_cast<std::size_t>(choice & ((1U << digit_bits_) - 1))]);
    }
}

std::int64_t Weigher::of_sum(BitsView states, BitsView changes) const noexcept {
    std::int64_t weight = floor_;
    for (std::size_t plane = 0, begin = 0; plane < plane_ends_.size(); begin = plane_ends_[plane++]) {
        const std::size_t size = plane_ends_[plane] - begin;
        weight += distance(states.subspan(begin, size), changes.subspan(begin, size)) << plane;
    }
    return weight;
}

}  // namespace fewest::gf2
