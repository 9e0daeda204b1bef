// The two inner loops on one core, on a scrambled 79x79 board.
#include <fmt/format.h>

#include "gf2/pairs/pair_search.hpp"
#include "gf2/transform.hpp"
#include "process_cost.hpp"
#include "taps/equations/equations.hpp"
#include "taps_sections.hpp"

namespace bench {

bool inner_loops() {
    namespace gf2 = fewest::gf2;
    const auto equations = fewest::taps::classic_equations(79, 79);
    const fewest::Grid taps = equations->solve(scrambled(fewest::taps::Board(79, 79)).black()).taps;
    const auto coset = equations->coset(0, taps);
    const fewest::Options options;
    fewest::Watch watch(options);
    gf2::Standing standing(*coset);
    gf2::Search search(*coset, standing, watch);
    const auto classes = tally_classes(search, single_patterns(*coset));
    const auto pairing = classes ? pair_up(*classes) : std::nullopt;
    if (!pairing) return false;

    Clock::time_point start = Clock::now();
    const gf2::Scan nothing{[] { return 0; }, [](std::span<const gf2::Weighed>) {}};
    if (!scan_weights(pairing->tallies[0], nothing, search)) return false;
    const double entry_seconds = seconds_since(start) / std::ldexp(1, pairing->tallies[0].dimension);
    fmt::print("  transform: {:.3f} ns an entry\n", entry_seconds * 1e9);

    start = Clock::now();
    const gf2::PairSearchReport report = search_pairs(*pairing, ~std::uint64_t{0}, search);
    const double seconds = seconds_since(start);
    const auto entries = static_cast<double>(report.entries);
    const auto candidates = static_cast<double>(report.candidates);
    fmt::print(
        "  pair search: {:.2f} s for {:.2e} entries and {:.2e} candidates; all but the entries: {:.2f} ns a "
        "candidate\n",
        seconds, entries, candidates, (seconds - entries * entry_seconds) / candidates * 1e9);
    return search.settled();
}

}  // namespace bench
