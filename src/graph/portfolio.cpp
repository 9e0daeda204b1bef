#include "graph/portfolio.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "graph/annealing.hpp"
#include "graph/pricing/priced_search.hpp"
#include "graph/strips/strip_search.hpp"

namespace fewest::graph {
namespace {

// Most moves of the annealer are refused, and with plain edges a refusal costs a single look.
std::optional<Graph> expanded_if_cheap(const Graph& graph) {
    if (graph.lines() == 0 || !graph.expands_cheaply()) return std::nullopt;
    Graph expanded;
    expanded.edges = expanded_edges(graph);
    return expanded;
}

class Portfolio {
public:
    Portfolio(const Graph& graph, Incumbent& best, Meter& meter)
        : graph_(&graph),
          best_(&best),
          meter_(&meter),
          start_(meter.spent()),
          expanded_(expanded_if_cheap(graph)),
          annealer_(expanded_ ? *expanded_ : graph, static_cast<std::uint64_t>(start_)),
          pricing_(graph) {}

    bool run(std::int64_t effort) {
        annealer_.run(*best_, 0, *meter_);
        const std::int64_t first_turn = std::min(200 * graph_->extent(), patience / 2);
        for (std::int64_t turn = first_turn; !is_over(); turn = std::min(turn + turn / 2, longest_turn)) {
            if (spent() >= effort) return true;
            gap_before_turn_ = best_->gap();
            pricing_.run(*best_, turn, *meter_);
            // Branching finds good sets by itself when the gap is small.
            if (!is_over()) annealer_.run(*best_, turn / 16 * std::clamp(best_->gap(), 4, 16), *meter_);
            if (graph_->lines() == 0) give_strips_their_turn(effort);
            if (gives_up()) break;
        }
        return false;
    }

private:
    // Units of work for some ten seconds, and for some days.
    static constexpr std::int64_t patience = 3'000'000'000;
    static constexpr double horizon = 1e14;
    static constexpr std::int64_t longest_turn = 16 * patience;

    [[nodiscard]] std::int64_t spent() const { return meter_->spent() - start_; }
    [[nodiscard]] bool is_over() const { return best_->proven() || meter_->stopped(); }
    [[nodiscard]] bool is_impatient() const { return meter_->spent() > patience && !meter_->watch().patient(); }

    // Once the gap no longer falls by leaps, each step of the bound costs some four times all before it.
    [[nodiscard]] bool is_out_of_reach() const {
        const bool is_closing_fast = best_->gap() <= gap_before_turn_ / 4 * 3;
        return is_impatient() && !is_closing_fast &&
               static_cast<double>(spent()) * std::pow(4.0, best_->gap() - 1) > horizon;
    }

    // Whichever method has the tighter relaxation gets most of the time.
    [[nodiscard]] bool strips_lead() const {
        return strips_ && !pricing_.is_cutting() && strips_->relaxed_worth() < pricing_.relaxed_worth();
    }

    void give_strips_their_turn(std::int64_t effort) {
        if (is_over() || is_out_of_reach()) return;
        StripSearch& strips = strips_ ? *strips_ : strips_.emplace(*graph_, *meter_);
        while (!strips.is_out_of_memory() && !is_over() && !is_out_of_reach() && spent() < effort) {
            const std::int64_t spent_elsewhere = spent() - spent_on_strips_;
            if (spent_on_strips_ > (strips_lead() ? 8 * spent_elsewhere : spent_elsewhere / 3)) return;
            const std::uint64_t memory = meter_->watch().memory_limit();
            strips.widen(*best_, memory - std::min(memory, pricing_.bytes()), *meter_);
            spent_on_strips_ = spent() - spent_elsewhere;
        }
    }

    bool gives_up() {
        if (is_over()) return true;
        // The better method has no room to go on, and the others have had as much time again.
        if (is_impatient() && strips_lead() && strips_ && strips_->is_out_of_memory() &&
            spent() > 2 * spent_on_strips_) {
            meter_->watch().stop(StopReason::memory_limit);
            return true;
        }
        return is_out_of_reach();
    }

    const Graph* graph_;
    Incumbent* best_;
    Meter* meter_;
    std::int64_t start_;
    std::optional<Graph> expanded_;
    Annealer annealer_;
    PricedSearch pricing_;
    std::optional<StripSearch> strips_;
    std::int64_t spent_on_strips_ = 0;
    int gap_before_turn_ = 0;
};

}  // namespace

bool run_portfolio(const Graph& graph, Incumbent& best, std::int64_t effort, Meter& meter) {
    return !meter.stopped() && Portfolio(graph, best, meter).run(effort);
}

}  // namespace fewest::graph
