// Counting the best solutions. Within a route the parts are independent, so their counts multiply; the routes' add up.
// A best solution is then a number below the count, which listing counts through and sampling draws.
#include <algorithm>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <fewest/taps.hpp>

#include "core/big_count.hpp"
#include "gf2/census.hpp"
#include "taps/board_access.hpp"
#include "taps/replay.hpp"
#include "taps/search/minimum.hpp"

namespace fewest::taps {
namespace {

// How far above the minimum to count. No solution costs more than all moves do, so the counts are 0 from there on.
int depth_of(const Board& board, int within) {
    constexpr std::int64_t most_counts = 1 << 22;
    if (within > 0 && board.weight_scale().decimals != 0) {
        throw std::invalid_argument(
            "found within beside weights that are not whole, expected whole weights up to 10^9");
    }
    const std::int64_t depth = within == 0 ? 0 : std::min<std::int64_t>(within, cost_of_all_moves(board));
    if ((within == within_all ? depth : within) < most_counts) return static_cast<int>(depth);
    throw std::invalid_argument("found a list of counts too long to hold, expected within to be a number below " +
                                std::to_string(most_counts));
}

std::vector<std::string> texts_of(const gf2::Series& counts, int within) {
    std::vector<std::string> texts;
    texts.reserve(counts.size());
    for (const BigCount& count : counts) texts.push_back(count.str());
    if (within != within_all) texts.resize(within + 1, "0");
    while (within == within_all && texts.size() > 1 && texts.back() == "0") texts.pop_back();
    return texts;
}

// For each move of a part, the share of its best choices that make it.
std::vector<double> shares_in(const Part& part, const gf2::Census& census, Watch& watch) {
    if (census.shares) return census.shares();
    std::vector<double> shares(part.size());
    const auto count = census.counts[0].convert_to<std::uint64_t>();
    for (std::uint64_t rank = 0; rank < count && !watch.poll();) {
        std::vector<gf2::Bits> choices;
        while (rank < count && choices.size() < 64) choices.push_back(census.lightest(rank++));
        part.count_moves(choices, shares);
    }
    for (double& share : shares) share /= static_cast<double>(count);
    return shares;
}

class BestSolutions {
public:
    BestSolutions(const Routes& routes, const OptimaOptions& wanted, int depth)
        : routes_(&routes),
          listed_(wanted.marginals || (wanted.on_solution && (wanted.list > 0 || wanted.sample > 0))),
          counts_(depth + 1) {}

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

    // It is void if the watch stops.
    [[nodiscard]] std::vector<double> marginals(Watch& watch) const {
        std::vector<double> marginals;
        for (const CountedRoute& counted : best_) {
            const std::vector<std::uint8_t> made = BoardAccess::digits_of(counted.route->first.solution, 1);
            std::vector<double> own(made.begin(), made.end());
            for (std::size_t index = 0; index < counted.parts.size(); ++index) {
                const Part& part = *counted.route->parts[index];
                const std::vector<double> shares = shares_in(part, counted.parts[index], watch);
                for (std::size_t move = 0; move < shares.size(); ++move) own[part.place_of(move)] = shares[move];
            }
            const double share = gf2::share_of(counted.count, counts_[0]);
            marginals.resize(own.size());
            for (std::size_t place = 0; place < own.size(); ++place) {
                double& marginal = marginals[routes_->given_place(place)];
                marginal = std::min(1.0, marginal + share * own[place]);
            }
        }
        return marginals;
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
            counts = gf2::product(counts, census.counts, watch);
            if (watch.stopped()) return Ending::stopped;
            census.counts.resize(1);
            census.counts.shrink_to_fit();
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
    const int depth = depth_of(board, wanted.within);
    tasks::Session session(options, [&] { return describe(board); });
    Watch watch(session.options());
    Routes routes(board, session.options());
    Optima optima;
    if (routes.all().empty()) {
        optima.result = routes.unsolvable();
        replay(board, optima.result);
        optima.counts = texts_of(gf2::Series(1), wanted.within);
        return optima;
    }

    Minimiser minimiser(routes, watch, tasks::Journal(session));
    Ending ending = minimiser.run();
    session.save();
    optima.result = minimiser.result(ending);
    replay(board, optima.result);
    BestSolutions best(routes, wanted, depth);
    try {
        if (ending == Ending::finished) ending = best.count(minimiser, watch);
        if (ending == Ending::finished && wanted.marginals) {
            std::vector<double> marginals = best.marginals(watch);
            if (!watch.stopped()) optima.marginals = std::move(marginals);
            if (watch.stopped()) ending = Ending::stopped;
        }
    } catch (const std::bad_alloc&) {
        ending = Ending::out_of_memory;
    }
    if (ending == Ending::finished) {
        optima.counts = texts_of(best.counts(), wanted.within);
        ending = pass_on_solutions(board, best, wanted, optima, watch);
    }
    optima.stop_reason = watch.reason_for(ending);
    return optima;
}

}  // namespace fewest::taps
