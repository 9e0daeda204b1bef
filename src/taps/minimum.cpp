#include "taps/minimum.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

#include "core/grid_access.hpp"
#include "gf2/algebra/popcount.hpp"
#include "gf2/lightest.hpp"
#include "taps/change.hpp"
#include "taps/packing.hpp"

namespace fewest::taps {
namespace {

struct Part {
    std::unique_ptr<gf2::Coset> coset;
    gf2::Standing standing;
};

// The search for one goal. Taps outside every part are the same in all solutions.
struct Route {
    Route(FirstSolution& solution, const Equations& equations)
        : first(&solution), count(gf2::count_ones(GridAccess::words(solution.taps))), bound_by_parts(count) {
        for (std::size_t index = 0; index < equations.part_nullities().size(); ++index) {
            std::unique_ptr<gf2::Coset> coset = equations.coset(index, solution.taps);
            gf2::Standing standing(*coset);
            bound_by_parts -= standing.weight;
            parts.push_back({std::move(coset), std::move(standing)});
        }
    }

    [[nodiscard]] std::int64_t lower_bound() const { return std::max(first->lower_bound, bound_by_parts); }

    FirstSolution* first;
    std::int64_t count;
    std::int64_t bound_by_parts;
    std::vector<Part> parts;
};

class Minimiser {
public:
    Minimiser(const Board& board, const Equations& equations, std::vector<FirstSolution>& solutions, Watch& watch)
        : board_(&board), equations_(&equations), watch_(&watch) {
        for (FirstSolution& solution : solutions) routes_.emplace_back(solution, equations);
    }

    Result run() {
        report();
        for (const gf2::Stage stage : gf2::stages) {
            // The lighter route first: its result may make the other needless.
            if (routes_.back().count < routes_.front().count) std::swap(routes_.front(), routes_.back());
            for (Route& route : routes_) {
                if (stage == gf2::Stage::sparse && is_open(route)) pack(route);
                search_parts(route, stage);
            }
        }
        return result();
    }

private:
    [[nodiscard]] std::int64_t count() const { return std::min(routes_.front().count, routes_.back().count); }
    [[nodiscard]] std::int64_t lower_bound() const {
        return std::min(routes_.front().lower_bound(), routes_.back().lower_bound());
    }
    [[nodiscard]] bool is_open(const Route& route) const { return route.lower_bound() < count() && !watch_->stopped(); }
    void report() const { watch_->report(lower_bound(), count()); }

    void pack(Route& route) {
        const std::int64_t bound = packing_bound(*board_, change_to(*board_, route.first->goal), *watch_);
        route.first->lower_bound = std::max(route.first->lower_bound, bound);
        report();
    }

    void search_parts(Route& route, gf2::Stage stage) {
        const auto unsettled = [](const Part& part) { return part.standing.lower_bound < part.standing.weight; };
        const auto sharers = static_cast<int>(std::count_if(route.parts.begin(), route.parts.end(), unsettled));
        for (Part& part : route.parts) {
            if (!is_open(route)) return;
            if (!unsettled(part)) continue;
            const std::int64_t count_elsewhere = route.count - part.standing.weight;
            const std::int64_t bound_elsewhere = route.bound_by_parts - part.standing.lower_bound;
            gf2::Search search(*part.coset, part.standing, *watch_, count() - bound_elsewhere, [&] {
                route.count = count_elsewhere + part.standing.weight;
                route.bound_by_parts = bound_elsewhere + part.standing.lower_bound;
                report();
            });
            search.prove(route.first->lower_bound - count_elsewhere);
            if (gf2::run_stage(stage, sharers, search) && !search.settled()) short_of_memory_ = true;
        }
    }

    Result result() {
        Route& best = routes_.back().count < routes_.front().count ? routes_.back() : routes_.front();
        for (std::size_t index = 0; index < best.parts.size(); ++index) {
            const gf2::Bits& choice = best.parts[index].standing.choice;
            if (!gf2::is_zero(choice)) equations_->add_quiet(index, choice, best.first->taps);
        }
        Result result{.status = Status::optimal,
                      .count = count(),
                      .lower_bound = lower_bound(),
                      .solution = std::move(best.first->taps)};
        if (result.lower_bound < result.count) {
            watch_->stop(short_of_memory_ ? StopReason::memory_limit : StopReason::out_of_reach);
            result.status = Status::stopped;
            result.stop_reason = watch_->reason();
        }
        return result;
    }

    const Board* board_;
    const Equations* equations_;
    Watch* watch_;
    std::vector<Route> routes_;
    bool short_of_memory_ = false;
};

}  // namespace

Result minimise(const Board& board, const Equations& equations, std::vector<FirstSolution> solutions, Watch& watch) {
    return Minimiser(board, equations, solutions, watch).run();
}

}  // namespace fewest::taps
