#include "proof/budget.hpp"

#include <algorithm>
#include <chrono>

namespace fewest::proof {
namespace {

constexpr int usual_seconds = 120;
constexpr std::uint64_t usual_bytes = 512'000'000;
// Lists of neighbours have 32-bit offsets.
constexpr std::uint64_t most_bytes = 8'000'000'000;

Options with_usual_limits(const Options& options) {
    require_valid(options);
    return {.time_limit = options.time_limit.value_or(std::chrono::seconds(usual_seconds)),
            .memory_limit = options.memory_limit.value_or(usual_bytes),
            .stop = options.stop};
}

}  // namespace

Budget::Budget() = default;

Budget::Budget(const Options& options)
    : options_(with_usual_limits(options)),
      has_own_time_(options.time_limit.has_value()),
      has_own_memory_(options.memory_limit.has_value()) {}

void Budget::afford(double bytes) const {
    const std::uint64_t limit = std::min(watch_.memory_limit(), most_bytes);
    if (bytes <= static_cast<double>(limit)) return;
    if (has_own_memory_) throw Obstacle("it would pass the memory limit", StopReason::memory_limit);
    throw Obstacle("it would take more than " + std::to_string(limit / 1'000'000) + " MB");
}

void Budget::give_up() const {
    const StopReason reason = watch_.reason();
    if (reason == StopReason::requested) throw Obstacle("it was interrupted", reason);
    if (reason == StopReason::memory_limit) throw Obstacle("it would pass the memory limit", reason);
    if (has_own_time_) throw Obstacle("the time limit was reached", reason);
    throw Obstacle("it was not finished in " + std::to_string(usual_seconds) + " s; a time limit can allow more");
}

}  // namespace fewest::proof
