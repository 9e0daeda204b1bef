// Counting the best solutions. Within a route the parts are independent, so their counts multiply; the routes' add up.
// A best solution is then a number below the count, which listing counts through and sampling draws.
#include <algorithm>
#include <new>
#include <utility>
#include <vector>

#include <fewest/taps.hpp>

#include "core/big_count.hpp"
#include "gf2/census.hpp"
#include "taps/board_access.hpp"
#include "taps/minimum.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {
namespace {

class BestSolutions {
public:
    BestSolutions(const Routes& routes, const OptimaOptions& wanted)
        : routes_(&routes),
          listed_(wanted.on_solution && (wanted.list > 0 || wanted.sample > 0)),
          counts_(wanted.within + 1) {}

    // The least cost of all is proven.
    Ending count(Minimiser& minimiser, Watch& watch) {
        const int within = static_cast<int>(counts_.size()) - 1;
        minimum_ = minimiser.cost();
        if (const Ending ending = minimiser.run(within); ending != Ending::finished) return ending;
        watch.expect(std::nullopt);
        for (const RouteStanding& standing : minimiser.standings()) {
            if (standing.lower_bound() > minimum_ + within) continue;
            const Ending ending = add_route(standing, static_cast<int>(standing.cost - minimum_), watch);
            if (ending != Ending::finished) return ending;
        }
        std::sort(best_.begin(), best_.end(),
                  [](auto& left, auto& right) { return left.route->goal < right.route->goal; });
        return Ending::finished;
    }

    [[nodiscard]] const gf2::Series& counts() const { return counts_; }

    [[nodiscard]] Result at(BigCount rank) const {
        auto counted = best_.begin();
        for (; rank >= counted->count; ++counted) rank -= counted->count;
        Result solution = counted->route->first;
        for (std::size_t index = 0; index < counted->parts.size(); ++index) {
            const gf2::Census& census = counted->parts[index];
            counted->route->parts[index]->apply(census.lightest(rank % census.counts[0]), solution);
            rank /= census.counts[0];
        }
        return routes_->finished(std::move(solution), minimum_);
    }

private:
    struct CountedRoute {
        const Route* route = nullptr;
        BigCount count{};
        std::vector<gf2::Census> parts{};
    };

    // Since the route's cost is its least, so is that of each part.
    Ending add_route(const RouteStanding& standing, int excess, Watch& watch) {
        const int within = static_cast<int>(counts_.size()) - 1 - excess;
        CountedRoute counted{standing.route};
        gf2::Series counts = gf2::unit_series(within);
        for (std::size_t index = 0; index < standing.parts.size(); ++index) {
            gf2::Census census{standing.parts[index].weight, within, listed_ && excess == 0};
            const Ending ending =
                watch.poll() ? Ending::stopped : standing.route->parts[index]->take_census(census, watch);
            if (ending != Ending::finished) return ending;
            counts = gf2::product(counts, census.counts);
            if (census.listed) counted.parts.push_back(std::move(census));
        }
        for (int more = 0; more <= within; ++more) counts_[excess + more] += counts[more];
        counted.count = counts[0];
        if (excess == 0) best_.push_back(std::move(counted));
        return Ending::finished;
    }

    const Routes* routes_;
    bool listed_;
    std::int64_t minimum_ = 0;
    gf2::Series counts_;
    std::vector<CountedRoute> best_;
};

Ending pass_on_solutions(const Board& board, const BestSolutions& best, const OptimaOptions& wanted,
                         const Optima& optima, Watch& watch) {
    if (!wanted.on_solution) return Ending::finished;
    const BigCount& count = best.counts()[0];
    const std::int64_t total = wanted.sample + (count < wanted.list ? count.convert_to<std::int64_t>() : wanted.list);
    Random random(wanted.seed);
    for (std::int64_t index = 0; index < total; ++index) {
        if (watch.poll()) return Ending::stopped;
        const Result solution = best.at(wanted.sample > 0 ? uniform_below(count, random) : BigCount(index));
        ensure(solution.status == Status::optimal, "a listed solution that is not one of the best");
        replay(board, solution);
        wanted.on_solution(optima, solution);
    }
    return Ending::finished;
}

}  // namespace

Optima optima(const Board& board, const OptimaOptions& wanted, const Options& options) {
    require_valid(wanted);
    require_valid(options);
    require_tiles(board);
    require_weights(board, board.weights());
    tasks::Session session(options, [&] { return describe(board); });
    Watch watch(session.options());
    Routes routes(board);
    Optima optima;
    if (routes.all().empty()) {
        optima.result = routes.unsolvable();
        replay(board, optima.result);
        optima.counts.assign(wanted.within + 1, "0");
        return optima;
    }

    Minimiser minimiser(routes, watch, tasks::Journal(session));
    Ending ending = minimiser.run();
    session.save();
    optima.result = minimiser.result(ending);
    replay(board, optima.result);
    BestSolutions best(routes, wanted);
    try {
        if (ending == Ending::finished) ending = best.count(minimiser, watch);
    } catch (const std::bad_alloc&) {
        ending = Ending::out_of_memory;
    }
    if (ending == Ending::finished) {
        for (const BigCount& count : best.counts()) optima.counts.push_back(count.str());
        ending = pass_on_solutions(board, best, wanted, optima, watch);
    }
    optima.stop_reason = watch.reason_for(ending);
    return optima;
}

}  // namespace fewest::taps
