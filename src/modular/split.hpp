// The patterns of a coset, split into those that a scan must try and those that each line of the board picks alone.
//
// Under `square`, a quiet pattern is a sum of patterns within one row and patterns within one column. Once the rows
// have chosen, each column takes its lightest option, so only the rows' choices are tried: the square root of the work.
// Under `lines` no column is quiet alone, but any two are. Each column then has options all the same, of which only
// some combinations are words. A board with no such structure is one group with one option, and every word is tried.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/tunable.hpp"
#include "gf2/algebra/allowance.hpp"
#include "modular/algebra/span.hpp"

namespace fewest::modular {

/// The most choices that share a table, one in each vector lane.
inline Tunable<std::size_t> most_lane_choices{1024};

struct Split {
    struct Group {
        /// Those that the lanes' links change but no others, those that both change, and the rest.
        std::vector<std::uint32_t> of_lanes{};
        std::vector<std::uint32_t> shared{};
        std::vector<std::uint32_t> of_steps{};
        /// What may be added to these positions, by their `slots`, and the tie that each leaves. The first is 0.
        std::vector<Digits> options{};
        std::vector<std::uint8_t> ties{};
    };
    struct Link {
        Digits digits;
        int order;
    };

    int modulus;
    std::vector<Group> groups{};
    /// For each position, its group and its place in that group's options.
    std::vector<std::uint32_t> group_of{};
    std::vector<std::uint32_t> slots{};
    /// Each sum of the patterns is one sum of these, with factors below their orders, and of an option a group.
    /// The first few run across the lanes, and the others in steps.
    std::vector<Link> links{};
    std::size_t lane_links = 0;
    std::size_t lanes = 1;

    /// Such a sum is one of the patterns if it leaves tie 0. A tie is a remainder, and `tie_sums` adds two.
    Span patterns{modulus};
    std::vector<Digits> ties{};
    std::vector<std::vector<std::uint8_t>> tie_sums{};

    /// What the scan takes on one core, roughly, and the entries of its table.
    double seconds = 0;
    std::size_t entries = 0;

    [[nodiscard]] bool has_options() const noexcept { return groups.size() > 1; }
};

/// The quickest split, with groups from one of the `labellings` or with none. Each gives every position a label, such
/// as its row. Any labels are sound. There is none if the patterns are too many or too long.
[[nodiscard]] std::unique_ptr<Split> plan_split(const std::vector<Digits>& patterns, int modulus,
                                                std::span<const std::vector<std::uint32_t>> labellings,
                                                gf2::Allowance allowance = {});

/// Whether there is time to plan for so many patterns of this length.
[[nodiscard]] inline bool may_split(std::size_t patterns, std::size_t length) noexcept {
    return patterns <= 1024 && patterns * length <= std::size_t{1} << 22U;
}

}  // namespace fewest::modular
