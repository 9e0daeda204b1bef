// The words of a coset that weigh the minimum or a little more: how many there are, and which.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/big_count.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

/// Numbers of words by their excess over the minimum, from 0 up to some limit.
using Series = std::vector<BigCount>;

/// Just one word, with no excess.
[[nodiscard]] Series unit_series(int within);
/// The ways to take a word from each, as far as `left` goes. `right` must go at least as far.
/// It is void if the watch stops.
[[nodiscard]] Series product(const Series& left, const Series& right, Watch& watch);
/// The quotient of two counts of any size, of which the second is the larger.
[[nodiscard]] double share_of(const BigCount& part, const BigCount& whole);

struct Census {
    /// What is asked: the proven least weight, how far above it to count, and whether the last two are wanted.
    std::int64_t minimum = 0;
    int within = 0;
    bool listed = false;

    Series counts{};
    /// Names each of the lightest words by a rank below counts[0]. The order is the same on every run.
    std::function<Bits(const BigCount& rank)> lightest = nullptr;
    /// For each position, the share of the lightest words that are not 0 there. Null where going through them is best.
    std::function<std::vector<double>()> shares = nullptr;
};

/// Whether a method offers each word once, or may meet one again. Then all that it offers must be remembered.
enum class Visits : std::uint8_t { once, repeatedly };

/// Takes the census by a method that offers every word below its target. It is filled in only if that finishes.
[[nodiscard]] Ending collect(Visits visits, const std::function<Ending(Search&)>& method, Census& census, Watch& watch);

}  // namespace fewest::gf2
