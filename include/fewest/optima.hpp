// What goes into a count of the best solutions, and what comes out.
#pragma once

#include <cstdint>
#include <functional>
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
};

struct OptimaOptions {
    /// From 0 to 3: solutions with up to so many more moves, or more cost, are counted too.
    int within = 0;
    /// Gives up to so many distinct best solutions to `on_solution`.
    std::int64_t list = 0;
    /// In place of `list`: draws so many best solutions, each uniformly. A seed repeats them.
    std::int64_t sample = 0;
    std::uint64_t seed = 0;
    /// Called on the caller's thread once the counts are known, with them and one replayed solution.
    std::function<void(const Optima& optima, const Result& solution)> on_solution = nullptr;
};

}  // namespace fewest
