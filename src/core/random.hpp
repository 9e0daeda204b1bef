// The project's own generator: SplitMix64 (Steele, Lea and Flood, 2014).
// Generated boards are promised to stay the same for a seed, so no output of this class may ever change.
#pragma once

#include <cstdint>

namespace fewest {

class Random {
public:
    explicit Random(std::uint64_t seed) noexcept : state_(seed) {}

    std::uint64_t next() noexcept {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// A number from 0 to bound - 1, for a positive bound. The bias is below bound / 2^32.
    int below(int bound) noexcept {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

private:
    std::uint64_t state_;
};

}  // namespace fewest
