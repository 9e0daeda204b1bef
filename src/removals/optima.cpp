// Counts, lists and samples the best solutions of a board.
#include <algorithm>
#include <new>
#include <stdexcept>

#include <fewest/removals.hpp>

#include "core/ensure.hpp"
#include "graph/counting/census.hpp"
#include "removals/board_access.hpp"
#include "removals/search.hpp"

namespace fewest::removals {
namespace {

Ending give_solutions(Search& search, const Conflicts& conflicts, graph::Census& census, const Optima& optima,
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

std::vector<double> marginals_of(const Board& board, const Conflicts& conflicts, const std::vector<double>& staying) {
    std::vector<double> marginals(BoardAccess::squares(board).size(), 0);
    for (const int square : conflicts.evicted) marginals[square] = 1;
    for (std::size_t vertex = 0; vertex < staying.size(); ++vertex) {
        // Sums of shares are rounded, and a piece that always stays should not come out as 1e-16.
        const double going = 1 - staying[vertex];
        marginals[conflicts.squares[vertex]] = going < 1e-13 ? 0 : going;
    }
    return marginals;
}

// A step of the spectrum is `unit` more cost. Returns false if so many counts do not fit.
bool write_counts(const graph::Spectrum& spectrum, int unit, int within, Optima& optima, graph::Meter& meter) {
    const std::int64_t last = within == within_all ? std::max<std::int64_t>(spectrum.best, 0) * unit : within;
    if (!meter.afford(sizeof(std::string) * static_cast<std::uint64_t>(last))) return false;
    std::vector<std::string> counts(static_cast<std::size_t>(last) + 1, "0");
    for (std::int64_t level = 0; level < std::ssize(spectrum.counts) && level * unit <= last; ++level) {
        counts[level * unit] = spectrum.counts[level].str();
        if (level > 0 && meter.spend(std::ssize(counts[level * unit]) * 100)) return false;
    }
    optima.counts = std::move(counts);
    return true;
}

Ending count_and_give(const Board& board, Search& search, Optima& optima, const OptimaOptions& wanted) {
    const Search::Solved* const solved = search.solved();
    if (solved == nullptr) return Ending::stopped;
    const graph::Graph& graph = solved->conflicts.graph;
    const bool gives = wanted.on_solution && wanted.list + wanted.sample > 0;
    const int unit = search.weight_unit();
    const int within = wanted.within == within_all ? within_all : wanted.within / unit;
    graph::Meter& meter = search.meter();
    graph::Census census;
    try {
        const Ending ending = census.count(graph, solved->kept, within, gives || wanted.marginals, meter);
        if (ending != Ending::finished) return ending;
        if (!write_counts(census.spectrum(), unit, wanted.within, optima, meter)) return Ending::stopped;
        if (wanted.marginals) {
            const std::vector<double> staying = census.shares(graph.size(), meter);
            if (meter.stopped()) return Ending::stopped;
            optima.marginals = marginals_of(board, solved->conflicts, staying);
        }
    } catch (const std::bad_alloc&) {
        return Ending::out_of_memory;
    }
    return gives ? give_solutions(search, solved->conflicts, census, optima, wanted) : Ending::finished;
}

}  // namespace

Optima optima(const Board& board, const OptimaOptions& wanted, const Options& options) {
    require_valid(wanted);
    if (wanted.within > 0 && board.weight_scale().decimals != 0) {
        throw std::invalid_argument("found within above 0, expected whole weights of up to 1,000,000,000 for that");
    }
    Search search(board, options);
    Optima found{search.solve()};
    Ending ending = Ending::stopped;
    if (found.result.status == Status::optimal) ending = count_and_give(board, search, found, wanted);
    if (found.result.status == Status::unsolvable && write_counts({}, 1, wanted.within, found, search.meter())) {
        ending = Ending::finished;
    }
    found.stop_reason =
        found.result.status == Status::stopped ? found.result.stop_reason : search.meter().watch().reason_for(ending);
    return found;
}

}  // namespace fewest::removals
