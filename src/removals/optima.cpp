// Counts, lists and samples the best solutions of a board.
#include <new>

#include <fewest/removals.hpp>

#include "core/ensure.hpp"
#include "graph/counting/census.hpp"
#include "removals/search.hpp"

namespace fewest::removals {
namespace {

Ending give_solutions(Search& search, const graph::Graph& conflicts, graph::Census& census, const Optima& optima,
                      const OptimaOptions& wanted) {
    graph::Meter& meter = search.meter();
    std::int64_t given = 0;
    const auto give = [&](const graph::Vertices& kept) {
        const Result solution = search.result_of(conflicts, kept);
        ensure(solution.status == Status::optimal, "a listed solution that is not a best one");
        wanted.on_solution(optima, solution);
        return ++given < wanted.list + wanted.sample && !meter.watch().poll();
    };
    if (wanted.list > 0) {
        census.list(give, meter);
    } else {
        Random random(wanted.seed);
        for (bool goes_on = true; goes_on;) {
            const graph::Vertices kept = census.sample(random, meter);
            goes_on = !meter.stopped() && give(kept);
        }
    }
    const bool has_all =
        given == wanted.list + wanted.sample || (wanted.list > 0 && census.spectrum().counts[0] == given);
    return has_all ? Ending::finished : Ending::stopped;
}

Ending count_and_give(Search& search, Optima& optima, const OptimaOptions& wanted) {
    const Search::Solved* const solved = search.solved();
    if (solved == nullptr) return Ending::stopped;
    const bool keeps_sets = wanted.on_solution && wanted.list + wanted.sample > 0;
    const int unit = search.weight_unit();
    graph::Census census;
    try {
        const Ending ending =
            census.count(solved->graph, solved->kept, wanted.within / unit, keeps_sets, search.meter());
        if (ending != Ending::finished) return ending;
    } catch (const std::bad_alloc&) {
        return Ending::out_of_memory;
    }
    for (int more = 0; more <= wanted.within; ++more) {
        optima.counts.push_back(more % unit == 0 ? census.spectrum().counts[more / unit].str() : "0");
    }
    return keeps_sets ? give_solutions(search, solved->graph, census, optima, wanted) : Ending::finished;
}

}  // namespace

Optima optima(const Board& board, const OptimaOptions& wanted, const Options& options) {
    require_valid(wanted);
    Search search(board, options);
    Optima found{search.solve()};
    found.stop_reason = found.result.status == Status::optimal
                            ? search.meter().watch().reason_for(count_and_give(search, found, wanted))
                            : found.result.stop_reason;
    return found;
}

}  // namespace fewest::removals
