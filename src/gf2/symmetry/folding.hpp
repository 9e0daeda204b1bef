// Spares a transform the choices that are images of others.
//
// Coordinates are found in which the highest bits of a choice's image depend only on its own highest bits. Those bits
// number the blocks of tasks, so a symmetry takes whole blocks to blocks, and one block of each orbit is enough.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gf2/symmetry/affine_map.hpp"
#include "gf2/tally.hpp"
#include "tasks/task_set.hpp"

namespace fewest::gf2 {

struct Folding {
    int bits = 0;
    /// The first block of each orbit, in rising order.
    std::vector<std::uint32_t> leaders{0};
    /// Between the old coordinates of a choice and the new.
    AffineMap to_new{};
    AffineMap to_old{};

    /// Of the choices that are left to weigh.
    [[nodiscard]] double share() const noexcept { return static_cast<double>(leaders.size()) / (1U << bits); }
    /// For a checkpoint. It is 0 if no block is skipped.
    [[nodiscard]] std::uint64_t fingerprint() const;
    /// Counts the other blocks of a transform as done, unless it has begun.
    void skip_images(int dimension, tasks::TaskSet& done) const;
};

/// Gives the tally the new coordinates. There is a map, and each keeps the weights. It is void if the search is over.
[[nodiscard]] Folding fold(Tally& tally, std::span<const AffineMap> shifts, std::span<const AffineMap> turns,
                           Search& search);

}  // namespace fewest::gf2
