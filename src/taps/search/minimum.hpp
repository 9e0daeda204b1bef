// From the first solutions to the cheapest: searches each part of each route. Without weights, a cost is a count.
#pragma once

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/watch.hpp"
#include "taps/search/routes.hpp"
#include "tasks/session.hpp"

namespace fewest::taps {

/// Where the search of one route stands. Moves outside every part are the same in all of its solutions.
struct RouteStanding {
    Route* route = nullptr;
    std::int64_t cost = 0;
    std::int64_t bound_by_parts = 0;
    std::vector<gf2::Standing> parts{};

    [[nodiscard]] std::int64_t lower_bound() const { return std::max(route->lower_bound, bound_by_parts); }
};

class Minimiser {
public:
    /// There is at least one route. It goes on from the journal, and lets the watch show its best solution.
    Minimiser(Routes& routes, Watch& watch, tasks::Journal journal);
    Minimiser(const Minimiser&) = delete;
    Minimiser& operator=(const Minimiser&) = delete;
    ~Minimiser();

    /// Proves the least cost of each route, unless that is over `margin` above the least of all. Without a margin, a
    /// tie is left open too.
    Ending run(std::optional<int> margin = std::nullopt);

    [[nodiscard]] std::int64_t cost() const;
    [[nodiscard]] std::int64_t lower_bound() const;
    [[nodiscard]] const std::vector<RouteStanding>& standings() const noexcept { return standings_; }

    /// The best solution so far, after a search that ended so. Taking it spares a copy, but spoils its route.
    [[nodiscard]] Result result(Ending ending) const;
    [[nodiscard]] Result take_result(Ending ending);

private:
    [[nodiscard]] const RouteStanding& best() const;
    [[nodiscard]] Result best_so_far();
    [[nodiscard]] Result completed(Result solution, Ending ending) const;
    [[nodiscard]] bool is_open(const RouteStanding& standing) const;
    [[nodiscard]] bool any_open() const;
    void report() const;
    Ending divide();
    void run_stage(gf2::Stage stage);
    void pack(RouteStanding& standing);
    void search_parts(RouteStanding& standing, gf2::Stage stage);
    [[nodiscard]] tasks::Journal journal_of(const RouteStanding& standing, std::size_t part) const;
    void resume(RouteStanding& standing, std::size_t part);

    Routes* routes_;
    Watch* watch_;
    tasks::Journal journal_;
    std::vector<RouteStanding> standings_;
    std::mutex standings_mutex_;
    /// Routes matter up to this far above the best cost, and no further.
    std::int64_t reach_ = 0;
    std::uint64_t round_ = 0;
    bool divided_ = false;
    bool short_of_memory_ = false;
};

/// Every byte that the search of a board depends on, for its checkpoint.
[[nodiscard]] std::string describe(const Board& board);

}  // namespace fewest::taps
