// The weights of all 2^d choices at once, by the Walsh-Hadamard transform.
//
// Let S(x) be the sum of the columns' costs, each negated if x flips the column. Choice x weighs base + (S(0) - S(x)) /
// 2, and S is the transform of the table that holds each cost at its vector. The table is never whole: the high bits of
// x only change signs, so each of their values gets a block that fits the cache. The middle bits select the vector
// lane, so no step of the transform crosses lanes.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "core/tunable.hpp"
#include "gf2/tally.hpp"

namespace fewest::gf2 {

struct Weighed {
    Word choice = 0;
    std::int64_t weight = 0;
};

struct Scan {
    /// Choices from this weight up are passed over. It is asked often, on any thread, and may fall.
    std::function<std::int64_t()> limit;
    /// Given the lighter choices, some at a time, on any thread.
    std::function<void(std::span<const Weighed>)> take;
    /// Also pass over choices that are no lighter than one already taken.
    bool only_records = false;
};

/// Task t is the choices whose bits from this one up spell t: about a millisecond's work. At least 8.
inline Tunable<int> transform_task_bits{23};

class Transform {
public:
    virtual ~Transform() = default;

    /// What each thread needs.
    [[nodiscard]] virtual std::size_t table_bytes() const = 0;
    /// For one thread: weighs the choices of a task. The transform and the scan must outlive it.
    [[nodiscard]] virtual std::function<void(Word task)> make_runner(const Scan& scan) const = 0;
};

/// The tally has at most 62 dimensions, and must outlive the transform. Its table grows only within `bytes`.
[[nodiscard]] std::unique_ptr<Transform> make_transform(const Tally& tally, int task_bits, std::uint64_t bytes);

}  // namespace fewest::gf2
