// The time and bytes that a model or certificate may take. Past them it is abandoned, by an exception.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include <fewest/result.hpp>

#include "core/watch.hpp"
#include "graph/meter.hpp"

namespace fewest::proof {

/// Why there can be no model or certificate.
class Obstacle : public std::invalid_argument {
public:
    explicit Obstacle(const std::string& words, StopReason reason = StopReason::out_of_reach)
        : std::invalid_argument(words), reason_(reason) {}
    [[nodiscard]] StopReason reason() const noexcept { return reason_; }

private:
    StopReason reason_;
};

class Budget {
public:
    /// For a model alone: any time, and the memory that suits the machine.
    Budget();
    /// For a certificate: the user's limits, and the usual ones where there are none.
    explicit Budget(const Options& options);
    Budget(const Budget&) = delete;
    Budget& operator=(const Budget&) = delete;

    /// A unit of work is one step of an inner loop.
    void spend(std::int64_t work) {
        if (meter_.spend(work)) give_up();
    }
    /// Throws unless a table or text of this size fits.
    void afford(double bytes) const;
    /// For the functions of src/graph, whose results mean nothing after a stop. Call `spend` before using them.
    [[nodiscard]] graph::Meter& meter() noexcept { return meter_; }

private:
    [[noreturn]] void give_up() const;

    Options options_;
    bool has_own_time_ = false;
    bool has_own_memory_ = false;
    Watch watch_{options_};
    graph::Meter meter_{watch_};
};

}  // namespace fewest::proof
