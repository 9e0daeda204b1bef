// Weighs single choices of a tally by counting bits.
//
// Each column gets a bit in one plane for each binary digit of its cost, set when the column is in its dearer state.
// Tables hold these bits for every value of each byte of the choice, so a choice costs a few rows to add and count.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gf2/algebra/matrix.hpp"
#include "gf2/tally.hpp"

namespace fewest::gf2 {

class Weigher {
public:
    /// The tally has at most 48 dimensions.
    explicit Weigher(const Tally& tally);

    [[nodiscard]] std::int64_t operator()(Word choice) const noexcept;

    /// For many sums of few choices. A sum's `states` are those under choice 0, plus the changes of each term.
    [[nodiscard]] BitsView first_states() const noexcept { return sums_[0]; }
    void write_changes(Word choice, std::span<Word> changes) const noexcept;
    [[nodiscard]] std::int64_t of_sum(BitsView states, BitsView changes) const noexcept;
    /// The words that one weighing reads.
    [[nodiscard]] std::size_t work() const noexcept { return digits_ * sums_.stride(); }
    [[nodiscard]] std::size_t bytes() const noexcept { return sizeof(Word) * sums_.rows() * sums_.stride(); }

private:
    std::int64_t floor_;
    /// The word at which each plane ends.
    std::vector<std::size_t> plane_ends_;
    /// 8, or 4 where tables for whole bytes would not fit the cache.
    unsigned digit_bits_;
    std::size_t digits_;
    Matrix sums_;
};

}  // namespace fewest::gf2
