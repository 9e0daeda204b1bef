// The choice of method for the lightest word of a coset, in stages of rising cost.
//
// A caller with several cosets takes them all through one stage before the next, since a cheap result for one may spare
// another the dear methods.
#pragma once

#include <array>
#include <cstdint>

#include "gf2/search.hpp"

namespace fewest::gf2 {

enum class Stage : std::uint8_t {
    quick,     ///< Exact methods that take milliseconds, beyond reading the coset.
    sparse,    ///< Methods that settle very light words at once.
    thorough,  ///< Exact methods that may take minutes; failing those, a brief improvement.
};

inline constexpr std::array<Stage, 3> stages{Stage::quick, Stage::sparse, Stage::thorough};

/// Runs one stage. The brief methods share their time evenly among `sharers` cosets.
/// Returns whether the memory limit held a method back.
bool run_stage(Stage stage, int sharers, Search& search);

}  // namespace fewest::gf2
