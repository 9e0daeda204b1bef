// One search on one board: from the board to its conflict graph, and from independent sets to results.
#pragma once

#include <optional>
#include <span>

#include <fewest/removals_board.hpp>
#include <fewest/result.hpp>

#include "core/watch.hpp"
#include "graph/graph.hpp"
#include "removals/conflicts.hpp"
#include "removals/sketch.hpp"
#include "tasks/session.hpp"

namespace fewest::removals {

class Search {
public:
    /// The board and the options must outlive it.
    Search(const Board& board, const Options& options);

    /// The best result within the limits, replayed.
    Result solve();

    /// After `solve` has given a proof: the graph and one of its best sets, unless a limit comes first.
    struct Solved {
        Conflicts conflicts;
        graph::Vertices kept;
    };
    const Solved* solved();
    /// The graph's weights are the board's divided by this.
    [[nodiscard]] int weight_unit() const noexcept { return weight_unit_; }
    [[nodiscard]] graph::Meter& meter() noexcept { return meter_; }

    /// Removes all unlocked pieces but those kept, replays that, and states it with the best bound known.
    [[nodiscard]] Result result_of(const Conflicts& conflicts, std::span<const int> kept) const;

private:
    void search_graph();
    /// What it costs to keep a set of this worth.
    [[nodiscard]] std::int64_t cost_at(graph::Worth worth) const noexcept {
        return cost_of_all_ - worth * weight_unit_;
    }
    [[nodiscard]] Result result_of(Grid removed) const;

    const Board* board_;
    tasks::Session session_;
    Watch watch_{session_.options()};
    graph::Meter meter_{watch_, &session_};
    std::optional<Solved> solved_;
    int weight_unit_ = 1;
    std::int64_t cost_of_all_ = 0;
    std::int64_t cost_bound_ = 0;
    std::optional<Sketch> sketch_;
};

}  // namespace fewest::removals
