// The tables of pattern elimination. They hold sums of costs, each negated if its column is dear, so a word weighs
// half of what its sum falls short of the total cost, plus the floor. The highest sum is the lightest word.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gf2/algebra/matrix.hpp"
#include "gf2/coset.hpp"
#include "gf2/elimination/buckets.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

class EliminationTables {
public:
    /// Losses are exact up to `within` and one more. From 127 on, an entry takes four bytes in place of one.
    explicit EliminationTables(int within = 0) : most_loss_(std::max(within + 1, most_narrow_loss)) {}

    /// Chooses a basis and an order, and fills the tables. The other members are for use only if it finishes.
    [[nodiscard]] Ending fill(const Coset& coset, std::uint64_t most_entries, Search& search);

    /// Each comes after its children.
    [[nodiscard]] const std::vector<Bucket>& buckets() const noexcept { return buckets_; }
    /// How much heavier the lightest word gets if a bucket's pattern is put in the state of bit 0 of `index`, given its
    /// neighbours' states in the other bits. It is 0 for one state at least.
    [[nodiscard]] int loss(std::size_t turn, std::size_t index) const noexcept {
        const int lead = is_narrow() ? leads_[turn][index / 2] : wide_leads_[turn][index / 2];
        return std::max(0, index % 2 == 0 ? lead : -lead);
    }
    /// The index of a bucket's entry, with bit 0 clear, from a state for each pattern.
    [[nodiscard]] std::size_t index_of(std::size_t turn, BitsView states) const noexcept;
    /// The word in which the patterns have these states.
    [[nodiscard]] Bits choice_of(BitsView states) const;

private:
    static constexpr int most_narrow_loss = 127;

    [[nodiscard]] bool is_narrow() const noexcept { return most_loss_ == most_narrow_loss; }
    template <class Sum>
    [[nodiscard]] Ending fill_buckets(const Matrix& vectors, std::span<const std::int64_t> costs, Search& search);

    int most_loss_;
    Matrix choices_;
    std::vector<Bucket> buckets_;
    /// For each bucket and state of its neighbours, by how much state 1 of its pattern is the lighter.
    std::vector<std::vector<std::int8_t>> leads_;
    std::vector<std::vector<std::int32_t>> wide_leads_;
};

}  // namespace fewest::gf2
