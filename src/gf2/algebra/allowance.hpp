// The limits on linear algebra, which has no partial result to return: it ends by throwing `Stopped`.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <utility>

#include <fewest/result.hpp>

#include "core/tunable.hpp"

namespace fewest::gf2 {

/// In operations on words or vectors: a few milliseconds. Less work than this is never stopped.
inline Tunable<std::uint64_t> algebra_a_poll{1 << 22};

class Allowance {
public:
    /// No limits.
    Allowance() = default;
    Allowance(std::function<bool()> stop, double bytes) : stop_(std::move(stop)), bytes_(bytes) {}

    void spend(std::uint64_t work) {
        work_ += work;
        if (work_ < algebra_a_poll()) return;
        work_ = 0;
        if (stop_ && stop_()) throw Stopped(StopReason::requested, "stopped before a first solution was found");
    }

    [[nodiscard]] bool has(double bytes) const noexcept { return bytes <= bytes_; }
    /// Comes before the memory is set aside.
    void hold(double bytes) {
        if (!has(bytes)) {
            throw Stopped(StopReason::memory_limit,
                          "a first solution needs at least " +
                              std::to_string(static_cast<std::uint64_t>((held_ + bytes) / 0x1p20) + 1) +
                              " MB, which is over the memory limit");
        }
        bytes_ -= bytes;
        held_ += bytes;
    }

private:
    std::function<bool()> stop_;
    double bytes_ = std::numeric_limits<double>::infinity();
    double held_ = 0;
    std::uint64_t work_ = 0;
};

}  // namespace fewest::gf2
