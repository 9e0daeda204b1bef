// What goes into a count of the best solutions, and what comes out.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include <fewest/result.hpp>

namespace fewest {

struct Optima {
    /// What `solve` gives. It may be proven even if the count was stopped.
    Result result{};
    /// In decimal, the number of solutions at the minimum, at one more, and so on. Empty if a limit stopped the count.
    std::vector<std::string> counts{};
    /// Why the count or the listing ended early, if it did.
    StopReason stop_reason = StopReason::none;
    /// If asked for and counted: for each move, row by row, the share of the best solutions that make it.
    std::vector<double> marginals{};
};

/// For `OptimaOptions::within`: up to the last count that is not 0.
inline constexpr int within_all = std::numeric_limits<int>::max();

struct OptimaOptions {
    /// Solutions with up to so many more moves, or more cost, are counted too. Above 0 it needs whole weights.
    int within = 0;
    /// Gives up to so many distinct best solutions to `on_solution`.
    std::int64_t list = 0;
    /// In place of `list`: draws so many best solutions, each uniformly. A seed repeats them.
    std::int64_t sample = 0;
    std::uint64_t seed = 0;
    /// Called on the caller's thread once the counts are known, with them and one replayed solution.
    std::function<void(const Optima& optima, const Result& solution)> on_solution = nullptr;
    bool marginals = false;
};

}  // namespace fewest
