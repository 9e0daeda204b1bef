// The highest minimum that a shape allows: the covering radius of its quiet patterns.
//
// Some taps are a best solution exactly if no quiet pattern makes them cheaper. With K colours, adding a pattern adds
// its cost, and takes K times the weight from each move that comes round. So the moves that come round may weigh a Kth
// of the pattern at most. Moves with the same weight and the same digit in every pattern are alike, which leaves a
// small integer program: how many of each kind are made at least once, twice, and so on. Fewer of a best solution's
// taps are one too, so the hardest boards lead to those of every lower par.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <fewest/taps.hpp>

#include "modular/algebra/digits.hpp"
#include "taps/generate/program.hpp"

namespace fewest::taps {

/// No minimum is higher. It needs no search.
[[nodiscard]] std::int64_t par_bound(const Board& shape, const QuietPatterns& quiet);

class Hardest {
public:
    /// Searches for it; if `unique`, among the boards with just one best solution. The shape must outlive it.
    Hardest(const Board& shape, const QuietPatterns& quiet, bool unique, std::uint64_t memory_limit,
            const Spend& spend);

    /// Some board has this minimum, or it is -1 where there are too many quiet patterns. None is above the bound.
    [[nodiscard]] std::int64_t found() const noexcept { return found_; }
    [[nodiscard]] std::int64_t bound() const noexcept { return bound_; }

    /// For a par up to `found`, the taps of a best solution that costs so much. Under weights a draw may miss it.
    [[nodiscard]] std::optional<modular::Digits> draw(std::int64_t par, Random& random, const Spend& spend) const;

private:
    /// Quiet patterns that share no move with the others.
    struct Part {
        /// The places of the moves of each kind. Each has a variable for each colour but 0.
        std::vector<std::vector<std::uint32_t>> kinds{};
        Program program{};
        /// The weight for which a gain of 1 stands.
        std::int64_t unit = 0;
        BestPoint best{};
    };

    [[nodiscard]] std::int64_t weight(std::size_t place) const;
    [[nodiscard]] bool add_part(const std::vector<std::uint32_t>& places, const std::vector<modular::Digits>& patterns,
                                bool unique, double& bytes);

    const Board* shape_;
    std::vector<Part> parts_;
    std::int64_t found_ = -1;
    std::int64_t bound_;
};

}  // namespace fewest::taps
