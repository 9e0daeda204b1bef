// The choice of method for the lightest word of a coset, and for a census of the lightest.
#pragma once

#include "core/tunable.hpp"
#include "gf2/search.hpp"
#include "modular/coset.hpp"

namespace fewest::gf2 {
struct Census;
}

namespace fewest::modular {

/// In digits added, of which a second has about 2^34.
/// A whole walk that takes no more than a hundredth of a second needs no other method before it.
inline Tunable<double> most_quick_work{0x1p28};
/// The work that a method may spend where it may prove nothing.
inline Tunable<double> brief_work{0x1p33};
/// Unless the user has given time, a walk that might take over a minute gets only a brief try.
inline Tunable<double> most_unasked_work{0x1p41};

/// Runs one stage. The brief methods share their time evenly among `sharers` cosets.
Ending run_stage(const Coset& coset, gf2::Stage stage, int sharers, gf2::Search& search);

[[nodiscard]] Ending take_census(const Coset& coset, gf2::Census& census, Watch& watch);

}  // namespace fewest::modular
