#include "modular/lightest.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "gf2/attempts.hpp"
#include "gf2/census.hpp"
#include "modular/checks/branching.hpp"
#include "modular/checks/sweep.hpp"
#include "modular/descent.hpp"
#include "modular/scan.hpp"
#include "modular/walk.hpp"

namespace fewest::modular {
namespace {

using gf2::Search;
using gf2::Stage;

constexpr double never = std::numeric_limits<double>::infinity();
// Given time, a scan may take a day on a dozen cores. Branches that end early may bring far more within a walk's reach.
constexpr double most_patient_scan = 1e6;
constexpr double most_patient_walk = 1e18;

std::int64_t digits_in(double seconds) { return static_cast<std::int64_t>(seconds * 0x1p34); }
std::int64_t visits_in(double seconds) { return static_cast<std::int64_t>(seconds * 0x1p28); }

double walk_seconds(const Coset& coset) {
    return coset.chain != nullptr ? work_of_walk(*coset.chain) * 0x1p-34 : never;
}
double scan_seconds(const Coset& coset) { return coset.structure->split ? coset.structure->split->seconds : never; }
double sweep_seconds(const Coset& coset) { return coset.structure->sweep ? coset.structure->sweep->seconds() : never; }

// All words, if that may end in time; or else as many as a brief walk meets.
Ending walk_all(const Coset& coset, double brief, Search& search) {
    std::int64_t work = digits_in(brief);
    const bool in_reach =
        walk_seconds(coset) <= (search.watch().patient() ? most_patient_walk : most_unasked_seconds());
    const Ending ending = in_reach ? walk_whole(coset, search) : walk(coset, *coset.chain, coset.known, work, search);
    if (ending == Ending::finished) search.prove_all();
    return search.ending();
}

// Where patterns are local, most branches end early, and a walk takes a tiny part of its worst case.
Ending walk_briefly(const Coset& coset, double seconds, Search& search) {
    std::int64_t work = digits_in(seconds);
    if (walk(coset, *coset.chain, coset.known, work, search) == Ending::finished) search.prove_all();
    return search.ending();
}

}  // namespace

bool scan_suits(const Coset& coset, double rival_seconds, const Watch& watch) {
    return scan_seconds(coset) < std::min(rival_seconds, watch.patient() ? most_patient_scan : most_unasked_seconds());
}

Ending run_on_structure(const Coset& coset, Stage stage, int sharers, double rival_seconds, Search& search) {
    const double exact = std::min({scan_seconds(coset), sweep_seconds(coset), rival_seconds});
    const bool exact_now = stage == (exact <= most_quick_seconds() ? Stage::quick : Stage::thorough);
    const double brief = std::min(brief_seconds() / sharers, exact / 16);
    const bool checks = coset.structure->has_checks();
    gf2::Attempts attempts;
    attempts.run(exact_now && coset.structure->sweep && sweep_seconds(coset) == exact,
                 [&] { return sweep(coset, search); });
    attempts.run(exact_now && scan_suits(coset, rival_seconds, search.watch()),
                 [&] { return scan_split(coset, search); });
    attempts.run(checks && stage == Stage::sparse, [&] { return branch(coset, visits_in(brief / 2), search); });
    attempts.run(checks && stage == Stage::sparse, [&] { return mend(coset, visits_in(brief / 8), search); });
    // Each round branches from the start again, so only ever rarer ones do, with as much work as those since the last.
    const auto round = static_cast<double>(search.round());
    attempts.run(checks && stage == Stage::further, [&] { return mend(coset, visits_in(brief), search); });
    attempts.run(checks && stage == Stage::further && std::has_single_bit(search.round()),
                 [&] { return branch(coset, visits_in(brief * round), search); });
    return search.ending(attempts.ending());
}

Ending run_stage(const Coset& coset, Stage stage, int sharers, Search& search) {
    const double walk = walk_seconds(coset);
    const double scan = scan_seconds(coset);
    const double brief = std::min({brief_seconds() / sharers, walk / 16, scan / 16});
    const bool patterns = coset.patterns != nullptr;
    const bool chain = coset.chain != nullptr;
    const bool long_scan = chain && stage == Stage::thorough && scan_suits(coset, walk, search.watch());
    gf2::Attempts attempts;
    attempts.run(long_scan && (search.journal() / "scan").empty(),
                 [&] { return walk_briefly(coset, std::min(scan / 32, 4.0), search); });
    attempts.run(true, [&] { return run_on_structure(coset, stage, sharers, walk, search); });
    attempts.run(chain && (stage == Stage::thorough || (stage == Stage::quick && walk <= most_quick_seconds())),
                 [&] { return walk_all(coset, 2 * brief_seconds() / sharers, search); });
    attempts.run(patterns && stage == Stage::sparse, [&] { return improve(coset, digits_in(brief / 16), search); });
    attempts.run(patterns && (stage == Stage::sparse || stage == Stage::further),
                 [&] { return improve(coset, digits_in(brief / 2), search); });
    return search.ending(attempts.ending());
}

Ending count_by_scan(const Coset& coset, gf2::Census& census, Watch& watch) {
    return gf2::collect(gf2::Visits::once, [&](Search& search) { return scan_split(coset, search); }, census, watch);
}

Ending count_by_branching(const Coset& coset, gf2::Census& census, Watch& watch) {
    if (!coset.structure->has_checks()) return Ending::out_of_reach;
    const auto by_branching = [&](Search& search) { return branch(coset, visits_in(2 * brief_seconds()), search); };
    return gf2::collect(gf2::Visits::once, by_branching, census, watch);
}

Ending take_census(const Coset& coset, gf2::Census& census, Watch& watch) {
    const double walk = walk_seconds(coset);
    const double scan = scan_seconds(coset);
    const auto by_brief_walk = [&](Search& search) { return walk_briefly(coset, std::min(scan / 8, 4.0), search); };
    const auto by_walk = [&](Search& search) { return walk_all(coset, 8 * brief_seconds(), search); };
    const bool chain = coset.chain != nullptr;
    const bool scans = scan_suits(coset, walk, watch);
    gf2::Attempts attempts;
    attempts.run(chain && scans, [&] { return gf2::collect(gf2::Visits::once, by_brief_walk, census, watch); });
    attempts.run(std::min(walk, scan) > 8 * brief_seconds(), [&] { return count_by_branching(coset, census, watch); });
    attempts.run(scans, [&] { return count_by_scan(coset, census, watch); });
    attempts.run(chain, [&] { return gf2::collect(gf2::Visits::once, by_walk, census, watch); });
    return attempts.ending();
}

}  // namespace fewest::modular
