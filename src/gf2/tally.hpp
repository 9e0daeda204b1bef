// A coset of up to 64 dimensions, boiled down to what its weights depend on.
//
// A position's vector says which patterns hold it. Positions with equal vectors flip together, so they are merged into
// one column. After that no method's cost depends on the length: 999x999 has as few columns as 39x39.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gf2/coset.hpp"
#include "gf2/search.hpp"
#include "tasks/bytes.hpp"

namespace fewest::gf2 {

struct Column {
    /// Never 0.
    Word vector = 0;
    /// What flipping these positions adds to the weight: the known word's zeros there, less its ones, by their weights.
    std::int64_t cost = 0;
};

/// Choice x weighs `base` plus the cost of each column whose vector has an odd number of ones in common with x.
struct Tally {
    int dimension = 0;
    std::int64_t base = 0;
    std::vector<Column> columns{};

    /// No choice weighs less than the floor or more than the ceiling.
    [[nodiscard]] std::int64_t floor() const noexcept;
    [[nodiscard]] std::int64_t ceiling() const noexcept;
};

/// A word weighs the sum of its weights in the four classes.
using ClassTallies = std::array<Tally, class_count>;

/// Tallies the words that are `start` plus a sum of `choices`; bit i of a vector stands for choice i.
/// There are at most 64 choices, or 63 with a start, which may be empty. `tallies` change only if it finishes.
[[nodiscard]] Ending tally_classes(const Coset& coset, std::vector<Bits> choices, BitsView start, Search& search,
                                   ClassTallies& tallies);

[[nodiscard]] Tally joined(const ClassTallies& classes);

void write_tally(const Tally& tally, tasks::Packer& packer);
[[nodiscard]] Tally read_tally(tasks::Unpacker& unpacker);
[[nodiscard]] std::uint64_t fingerprint(const Tally& tally);

}  // namespace fewest::gf2
