// The two inner loops on one core, on a scrambled 79x79 board.
#include <fmt/format.h>

#include "gf2/pairs/steps.hpp"
#include "gf2/scan.hpp"
#include "process_cost.hpp"
#include "taps/equations/equations.hpp"
#include "taps_sections.hpp"

namespace bench {

bool inner_loops() {
    namespace gf2 = fewest::gf2;
    using fewest::Ending;
    const fewest::taps::Board board = scrambled(fewest::taps::Board(79, 79));
    const auto equations = fewest::taps::classic_equations(79, 79);
    const fewest::Grid taps = equations->solve(board.black()).taps;
    const fewest::Options options;
    fewest::Watch watch(options);
    gf2::Standing standing{.weight = solve(board).count};
    gf2::Search search(standing, watch);
    gf2::Pairing pairing;
    if (pair_up(*equations->coset(0, taps, {}), gf2::most_key_bits, search, pairing) != Ending::finished) return false;

    gf2::Steps steps(pairing);
    Clock::time_point start = Clock::now();
    double entries = 0;
    for (gf2::LightList& list : steps.lists()) {
        if (list.deepen(1 << 30, watch.memory_limit(), search) != Ending::finished) return false;
        entries += std::ldexp(1, list.rank());
    }
    fmt::print("  listing: {:.3f} ns for each of {:.1e} entries\n", seconds_since(start) / entries * 1e9, entries);

    start = Clock::now();
    double candidates = 0;
    std::vector<gf2::Crossing> crossings;
    for (int step = steps.start(); step <= steps.last_step(search.target()); ++step) {
        if (steps.plan(step, crossings) || steps.choose_sieves(crossings, search) != Ending::finished) return false;
        const gf2::CrossingTasks tasks(crossings, gf2::keys_a_task(), pairing, steps.lists());
        const auto run = tasks.make_runner(search);
        for (std::uint64_t task = 0; task < tasks.size(); ++task) run(task);
        candidates += candidates_of(crossings);
    }
    fmt::print("  crossing: {:.2f} ns for each of {:.1e} candidates\n", seconds_since(start) / candidates * 1e9,
               candidates);
    return true;
}

}  // namespace bench
