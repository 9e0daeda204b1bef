// Branch and bound for an integer program. Points and bounds are checked in integers, whatever the relaxation says.
#pragma once

#include <cstdint>
#include <functional>

#include "core/random.hpp"
#include "taps/generate/relaxation.hpp"

namespace fewest::taps {

/// Is told the work since the last call, of which a second has about 2^31, and returns whether to go on.
using Spend = std::function<bool(std::uint64_t work)>;

struct BestPoint {
    /// Empty if none was found. No point has a sum that is above both `sum` and `bound`.
    Point point{};
    std::int64_t sum = 0;
    std::int64_t bound = 0;
};

/// The program's box starts at 0, which is one of its points.
[[nodiscard]] BestPoint maximise(const Program& program, const Spend& spend);

/// Any point with the same proven sum may come of it. Unless `spend` ends it, which one depends only on the draws.
[[nodiscard]] Point draw_point(const Program& program, BestPoint best, Random& random, const Spend& spend);

}  // namespace fewest::taps
