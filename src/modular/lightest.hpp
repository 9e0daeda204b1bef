// The choice of method for the lightest word of a coset, and for a census of the lightest.
#pragma once

#include "core/tunable.hpp"
#include "gf2/search.hpp"
#include "modular/coset.hpp"

namespace fewest::gf2 {
struct Census;
}

namespace fewest::modular {

/// An exact method that takes no longer than this needs no other before it.
inline Tunable<double> most_quick_seconds{0.02};
/// What a method may spend where it may prove nothing.
inline Tunable<double> brief_seconds{0.5};
/// Unless the user has given time, a method that would take longer is not started.
inline Tunable<double> most_unasked_seconds{100};

/// Runs one stage. The brief methods share their time evenly among `sharers` cosets.
Ending run_stage(const Coset& coset, gf2::Stage stage, int sharers, gf2::Search& search);

[[nodiscard]] Ending take_census(const Coset& coset, gf2::Census& census, Watch& watch);

/// For a coset of two colours, whose patterns src/gf2 searches, in `rival_seconds` at worst: the methods that need only
/// its structure, where they promise more. The census is by the scan, or else by branching.
Ending run_on_structure(const Coset& coset, gf2::Stage stage, int sharers, double rival_seconds, gf2::Search& search);
[[nodiscard]] bool scan_suits(const Coset& coset, double rival_seconds, const Watch& watch);
[[nodiscard]] Ending count_by_scan(const Coset& coset, gf2::Census& census, Watch& watch);
[[nodiscard]] Ending count_by_branching(const Coset& coset, gf2::Census& census, Watch& watch);

}  // namespace fewest::modular
