// Real weights as the whole numbers that a search needs.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace fewest {

inline constexpr std::int32_t most_weight = 1'000'000'000;

/// How whole weights and costs stand to the numbers that were given.
struct WeightScale {
    /// They count units of 10^-decimals. It is negative for weights above `most_weight`.
    int decimals = 0;
    /// If finer digits were rounded: the most by which a best solution's true cost can then exceed the least.
    double tolerance = 0;

    /// A weight or a cost in the unit that was given.
    [[nodiscard]] double value_of(std::int64_t units) const;

    friend bool operator==(const WeightScale&, const WeightScale&) = default;
};

/// The same in decimal.
[[nodiscard]] std::string cost_text(std::int64_t units, WeightScale scale);

struct ScaledWeights {
    std::vector<std::int32_t> units{};
    WeightScale scale{};
};

/// The weights with the fewest decimals that hold them, to nine digits of the largest. None above 0 becomes 0.
/// A solution makes each move at most `repeats` times. Throws std::invalid_argument unless all are finite and from 0
/// up.
[[nodiscard]] ScaledWeights scale_weights(std::span<const double> weights, int repeats = 1);

}  // namespace fewest
