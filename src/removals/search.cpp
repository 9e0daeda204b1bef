#include "removals/search.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include <fewest/removals.hpp>

#include "core/ensure.hpp"
#include "core/grid_access.hpp"
#include "graph/heuristics/greedy.hpp"
#include "graph/independent_set.hpp"
#include "graph/stored.hpp"
#include "graph/word_search.hpp"
#include "removals/board_access.hpp"
#include "removals/moves.hpp"
#include "removals/replay.hpp"
#include "removals/torus.hpp"

namespace fewest::removals {
namespace {

// Checkpoints store the fingerprint of this, so it may never change for a board.
std::string describe(const Board& board) {
    tasks::Packer packer;
    packer.text("removals").number(board.rows()).number(board.rules().wrap).numbers(board.weights());
    for (const Square square : BoardAccess::squares(board)) packer.number(static_cast<unsigned char>(square));
    if (board.rules().radius) packer.number(steps_of(board, Square::king).size());
    for (const auto& [letter, moves] : board.definitions()) packer.text(letter + moves);
    if (const Graph* const graph = board.graph()) {
        packer.text("graph").number(graph->edges().size());
        for (const auto& [low, high] : graph->edges()) packer.number(low).number(high);
    }
    if (!board.locked().empty()) packer.text("locked");
    for_each_mark(board.locked(), [&](int square) { packer.number(square); });
    return packer.take();
}

}  // namespace

Search::Search(const Board& board, const Options& options)
    : board_(&board), session_(options, [&] { return describe(board); }) {}

Result Search::solve() {
    if (Grid witness = locked_in_conflict(*board_); !witness.empty()) {
        ensure(is_witness(*board_, witness), "a witness that fails its replay");
        return {.status = Status::unsolvable, .witness = std::move(witness), .scale = board_->weight_scale()};
    }
    if (needs_sketch(*board_)) {
        sketch_ = sketch_of(*board_);
        cost_bound_ = sketch_->cost_bound;
        watch_.report(sketch_->cost_bound, sketch_->cost);
        if (sketch_->cost == sketch_->cost_bound) return result_of(sketch_->removed);
    }
    search_graph();
    if (solved_ && (!sketch_ || cost_at(solved_->conflicts.graph.worth_of(solved_->kept)) <= sketch_->cost)) {
        return result_of(solved_->conflicts, solved_->kept);
    }
    // Only a lack of memory leaves a small board or a graph with no solution yet.
    if (board_->graph() != nullptr) throw std::bad_alloc();
    return result_of(sketch_ ? sketch_->removed : sketch_of(*board_).removed);
}

void Search::search_graph() {
    std::optional<Conflicts> conflicts;
    std::optional<graph::Incumbent> best;
    watch_.show_with([&]() -> std::optional<Result> {
        const graph::Vertices kept = best ? best->latest() : graph::Vertices();
        if (!kept.empty() && (!sketch_ || cost_at(conflicts->graph.worth_of(kept)) <= sketch_->cost)) {
            cost_bound_ = std::max(cost_bound_, cost_at(best->bound()));
            return result_of(*conflicts, kept);
        }
        return sketch_ ? std::optional(result_of(sketch_->removed)) : std::nullopt;
    });
    try {
        conflicts = conflicts_of(*board_, meter_);
        if (conflicts) {
            graph::Graph& graph = conflicts->graph;
            cost_of_all_ = graph.total_worth();
            for (const int square : conflicts->evicted) cost_of_all_ += weight_at(*board_, square);
            weight_unit_ = graph.cancel_weights();
            best.emplace(graph, [this](graph::Worth worth, graph::Worth bound) {
                watch_.report(cost_at(bound), cost_at(worth));
            });
            // The whole graph's page keeps the bounds from falling back while a resumed search finds its place.
            const graph::Record record(graph, *best, meter_, "whole ");
            if (is_uniform_torus(*board_, graph)) {
                search_uniform_torus(*board_, graph, *best, meter_);
            } else {
                graph::find_heaviest_set(graph, *best, meter_);
            }
            record.close();
        }
    } catch (const std::bad_alloc&) {
        watch_.stop(StopReason::memory_limit);
    }
    watch_.show_with(nullptr);
    session_.save();
    if (!best || !conflicts) return;
    cost_bound_ = std::max(cost_bound_, cost_at(best->bound()));
    graph::Vertices kept = best->set();
    // A piece of weight 0 is not removed for no reason.
    const std::vector<int>& weights = conflicts->graph.weights;
    if (std::count(weights.begin(), weights.end(), 0) > 0) kept = graph::greedy_set(conflicts->graph, kept);
    solved_ = {std::move(*conflicts), std::move(kept)};
}

const Search::Solved* Search::solved() {
    if (!solved_) search_graph();
    if (!solved_ || watch_.stopped()) return nullptr;
    return cost_at(solved_->conflicts.graph.worth_of(solved_->kept)) == cost_bound_ ? &*solved_ : nullptr;
}

Result Search::result_of(const Conflicts& conflicts, std::span<const int> kept) const {
    Grid removed(board_->rows(), board_->columns());
    const auto columns = static_cast<unsigned>(board_->columns());
    const auto flip = [&](unsigned square) {
        const auto column = static_cast<int>(square % columns);
        GridAccess::row(removed, static_cast<int>(square / columns))[column / 64] ^= graph::bit(column % 64);
    };
    for (const int square : conflicts.evicted) flip(square);
    for (const int square : conflicts.squares) flip(square);
    for (const int vertex : kept) flip(conflicts.squares[vertex]);
    return result_of(std::move(removed));
}

// The count and the cost are read off the solution itself, so no fault in a search can misstate them.
Result Search::result_of(Grid removed) const {
    replay(*board_, removed);
    Result result{.count = removed.count(), .solution = std::move(removed), .scale = board_->weight_scale()};
    std::int64_t cost = result.count;
    if (const auto weights = board_->weights(); weights.empty()) {
        result.lower_bound = cost_bound_;
    } else {
        cost = 0;
        for_each_mark(result.solution, [&](int square) { cost += weights[square]; });
        result.cost = cost;
        result.cost_bound = cost_bound_;
    }
    ensure(cost_bound_ <= cost, "a bound that passes a solution");
    result.status = cost == cost_bound_ ? Status::optimal : Status::stopped;
    result.stop_reason = watch_.reason_for(cost == cost_bound_ ? Ending::finished : Ending::out_of_reach);
    return result;
}

}  // namespace fewest::removals
