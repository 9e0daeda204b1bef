#include "removals/search.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include <fewest/removals.hpp>

#include "core/ensure.hpp"
#include "core/grid_access.hpp"
#include "graph/independent_set.hpp"
#include "graph/stored.hpp"
#include "graph/word_search.hpp"
#include "removals/board_access.hpp"
#include "removals/conflicts.hpp"
#include "removals/moves.hpp"
#include "removals/sketch.hpp"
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
    return packer.take();
}

}  // namespace

Search::Search(const Board& board, const Options& options)
    : board_(&board), session_(options, [&] { return describe(board); }) {}

void replay(const Board& board, const Grid& removed) {
    ensure(is_solution(board, removed), "removals that fail their replay");
}

Result Search::solve() {
    require_weighed_pieces(BoardAccess::squares(*board_), board_->weights(), board_->columns());
    std::optional<Sketch> sketch;
    if (std::ssize(BoardAccess::squares(*board_)) > largest_area_without_sketch()) {
        require_few_edges(*board_);
        sketch = sketch_of(*board_);
        cost_bound_ = sketch->cost_bound;
        watch_.report(sketch->cost_bound, sketch->cost);
        if (sketch->cost == sketch->cost_bound) return result_of(std::move(sketch->removed));
    }
    search_graph();
    if (solved_ && (!sketch || (solved_->graph.total_worth() - solved_->graph.worth_of(solved_->kept)) * weight_unit_ <=
                                   sketch->cost)) {
        return result_of(solved_->graph, solved_->kept);
    }
    // Only a lack of memory leaves a small board with no solution yet.
    return result_of(sketch ? std::move(sketch->removed) : sketch_of(*board_).removed);
}

void Search::search_graph() {
    std::optional<graph::Graph> conflicts;
    std::optional<graph::Incumbent> best;
    try {
        conflicts = conflicts_of(*board_, meter_);
        if (!conflicts) return;
        weight_unit_ = conflicts->cancel_weights();
        const graph::Worth total = conflicts->total_worth();
        best.emplace(*conflicts, [this, total](graph::Worth worth, graph::Worth bound) {
            watch_.report((total - bound) * weight_unit_, (total - worth) * weight_unit_);
        });
        // The whole graph's page keeps the bounds from falling back while a resumed search finds its place.
        const graph::Record record(*conflicts, *best, meter_, "whole ");
        if (is_uniform_torus(*board_, *conflicts)) {
            search_uniform_torus(*board_, *conflicts, *best, meter_);
        } else {
            graph::find_heaviest_set(*conflicts, *best, meter_);
        }
        record.close();
    } catch (const std::bad_alloc&) {
        watch_.stop(StopReason::memory_limit);
    }
    session_.save();
    if (!best || !conflicts) return;
    cost_bound_ = std::max(cost_bound_, (conflicts->total_worth() - best->bound()) * weight_unit_);
    solved_ = {std::move(*conflicts), best->set()};
}

const Search::Solved* Search::solved() {
    if (!solved_) search_graph();
    if (!solved_ || watch_.stopped()) return nullptr;
    const graph::Worth removed = solved_->graph.total_worth() - solved_->graph.worth_of(solved_->kept);
    return removed * weight_unit_ == cost_bound_ ? &*solved_ : nullptr;
}

Result Search::result_of(const graph::Graph& graph, std::span<const int> kept) const {
    Grid removed(board_->rows(), board_->columns());
    const auto flip = [&](graph::Point point) {
        GridAccess::row(removed, point.row)[point.column / 64] ^= graph::bit(point.column % 64);
    };
    for (const graph::Point point : graph.points) flip(point);
    for (const int vertex : kept) flip(graph.points[vertex]);
    return result_of(std::move(removed));
}

// The count and the cost are read off the solution itself, so no fault in a search can misstate them.
Result Search::result_of(Grid removed) const {
    replay(*board_, removed);
    Result result{.count = removed.count(), .solution = std::move(removed)};
    std::int64_t cost = result.count;
    if (const auto weights = board_->weights(); weights.empty()) {
        result.lower_bound = cost_bound_;
    } else {
        cost = 0;
        for (int row = 0; row < board_->rows(); ++row) {
            int first = row * board_->columns();
            for (const graph::Word word : result.solution.row_bits(row)) {
                graph::for_each_bit(word, [&](int column) { cost += weights[first + column]; });
                first += graph::word_bits;
            }
        }
        result.cost = cost;
        result.cost_bound = cost_bound_;
    }
    ensure(cost_bound_ <= cost, "a bound that passes a solution");
    result.status = cost == cost_bound_ ? Status::optimal : Status::stopped;
    result.stop_reason = watch_.reason_for(cost == cost_bound_ ? Ending::finished : Ending::out_of_reach);
    return result;
}

}  // namespace fewest::removals
