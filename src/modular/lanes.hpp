// The inner loops that keep a cost in each vector lane: those of the scan and of the sweep.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fewest::modular {

/// For each lane, the sum over some groups of the least over their options of a constant plus rows of a table.
/// Sums stop at the highest value of a lane.
template <class Lane>
struct LaneSums {
    /// For each group, its number of options and of rows an option; then for each option, its constant and where each
    /// of its rows starts.
    std::span<const std::uint32_t> terms;
    const Lane* table;
    /// A multiple of 128.
    std::size_t lanes;
    Lane bar;
};

/// Appends the lanes whose sum is at most the bar.
void find_light_lanes(const LaneSums<std::uint8_t>& sums, std::vector<std::uint32_t>& light);
void find_light_lanes(const LaneSums<std::uint16_t>& sums, std::vector<std::uint32_t>& light);

/// One move of a sweep, on the least cost of each of a power of two of states, and at least 8.
struct SweepStep {
    /// The move leads from state s to s ^ flips.
    std::uint32_t flips;
    /// Afterwards, a state that differs from `wanted` in a bit of `closed` costs `barred`, which no cost passes.
    std::uint32_t closed;
    std::uint32_t wanted;
    std::int64_t cost;
    std::int64_t barred;
};

/// Each takes twice `barred`. Whether a state is best reached by the move goes into `made`, a byte for so many states.
[[nodiscard]] std::size_t states_a_byte(std::size_t bytes_a_cost);
void take_step(const SweepStep& step, std::span<std::int16_t> costs, std::uint8_t* made);
void take_step(const SweepStep& step, std::span<std::int32_t> costs, std::uint8_t* made);
void take_step(const SweepStep& step, std::span<std::int64_t> costs, std::uint8_t* made);

}  // namespace fewest::modular
