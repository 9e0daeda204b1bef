// The choice of method for the lightest word of a coset, and for a census of the lightest.
#pragma once

#include "core/tunable.hpp"
#include "gf2/coset.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

struct Census;

/// The operations that a method may spend where it may prove nothing: about a second's worth.
inline Tunable<std::uint64_t> brief_work{2'000'000'000};
/// Below this dimension the transform takes less time than the pair search's preparations.
inline Tunable<int> fewest_to_pair{22};
/// Up to this dimension the transform takes a few hundredths of a second.
inline Tunable<int> most_to_transform_quickly{28};

/// Runs one stage. The brief methods share their time evenly among `sharers` cosets.
Ending run_stage(const Coset& coset, Stage stage, int sharers, Search& search);

[[nodiscard]] Ending take_census(const Coset& coset, Census& census, Watch& watch);

}  // namespace fewest::gf2
