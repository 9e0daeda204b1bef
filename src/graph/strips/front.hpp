// The partial sets of a sweep: dynamic programming over a whole graph, vertex by vertex.
// Partial sets that block the same vertices ahead merge, and the strips bound what each can still reach.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/strips/strips.hpp"
#include "graph/word_search.hpp"

namespace fewest::graph {

class Front {
public:
    struct Partial {
        Worth worth = 0;
        /// The most that the strips allow from here on, in their parts.
        std::int64_t prospect = 0;
    };

    /// One way from a partial set of the last front to one of the next.
    struct Arc {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        bool takes = false;
        /// Whether it is the first to arrive there. If not, `lead` is by how much it beats those before it.
        bool is_first = true;
        Worth lead = 0;
    };

    /// One empty partial set. Those that cannot reach `target` will be dropped. `strips` must have been certified.
    Front(const Graph& graph, const Strips& strips, Worth target);

    [[nodiscard]] std::size_t size() const noexcept { return partials_.size(); }
    [[nodiscard]] Worth worth(std::size_t index) const noexcept { return partials_[index].worth; }
    /// Its worth plus its prospect, in the strips' parts.
    [[nodiscard]] std::int64_t promise(std::size_t index) const noexcept {
        return partials_[index].worth * strips_->unit() + partials_[index].prospect;
    }
    /// The work of the next `advance`.
    [[nodiscard]] std::int64_t work() const noexcept { return static_cast<std::int64_t>(size() * (10 + stride_ / 2)); }
    /// For two layers of twice the size, each partial set with its state and its entries in the table.
    [[nodiscard]] std::uint64_t bytes_per_partial() const noexcept { return 16 * stride_ + 100; }

    /// Decides the next vertex in all partial sets, and tells on_arc(Arc) of each that goes on.
    template <class OnArc>
    void advance(int vertex, OnArc on_arc);

    /// Drops the partial sets for which stays(index) is false, and tells on_move(from, to) of the others.
    template <class Stays, class OnMove>
    void filter(Stays stays, OnMove on_move);

private:
    struct Step {
        std::size_t state_index;
        const Diagram::Node* nodes;
        const std::int32_t* heaviest;
        const std::int32_t* heaviest_below;
    };

    void prepare(int vertex);
    std::uint32_t* copy_of(const std::uint32_t* state) {
        return std::copy_n(state, stride_, &next_states_[next_partials_.size() * stride_]) - stride_;
    }
    Arc merge(Arc arc, Partial partial);

    const Graph* graph_;
    const Strips* strips_;
    Frontier frontier_;
    // A state is `words_` words of blocked slots, then its node in each strip.
    std::size_t words_;
    std::size_t stride_;
    std::int64_t least_promise_;

    std::vector<Partial> partials_;
    std::vector<Partial> next_partials_;
    std::vector<std::uint32_t> states_;
    std::vector<std::uint32_t> next_states_;
    std::vector<Step> steps_;
    std::vector<std::uint32_t> blocks_;
    std::vector<std::uint32_t> table_;
    int shift_ = 0;
};

// The partial set's state is the last copy made. Twins have the same future, so the lower prospect holds for both.
// But strips that are not whole may have left out the future of either. There the better twin's state goes on, and
// equal twins merge only if they are at the same nodes.
inline Front::Arc Front::merge(Arc arc, Partial partial) {
    const std::span<const std::uint32_t> blocked(&next_states_[next_partials_.size() * stride_], words_);
    auto place = static_cast<std::size_t>(hash_of(blocked) >> shift_);
    for (; table_[place] != 0; place = (place + 1) & (table_.size() - 1)) {
        arc.to = table_[place] - 1;
        std::uint32_t* const twin_state = &next_states_[arc.to * stride_];
        if (!are_equal(blocked, twin_state)) continue;
        Partial& twin = next_partials_[arc.to];
        const bool may_stay_apart = !strips_->are_whole() && partial.worth == twin.worth;
        if (may_stay_apart && !are_equal(std::span(blocked.data(), stride_), twin_state)) continue;
        arc.is_first = false;
        arc.lead = partial.worth - twin.worth;
        twin.worth = std::max(twin.worth, partial.worth);
        if (strips_->are_whole() ? partial.prospect < twin.prospect : arc.lead > 0) {
            twin.prospect = partial.prospect;
            std::copy_n(blocked.data(), stride_, twin_state);
        }
        return arc;
    }
    arc.to = static_cast<std::uint32_t>(next_partials_.size());
    next_partials_.push_back(partial);
    table_[place] = arc.to + 1;
    return arc;
}

template <class OnArc>
void Front::advance(int vertex, OnArc on_arc) {
    prepare(vertex);
    const int own_word = frontier_.slot_of[vertex] / 32;
    const std::uint32_t own_bit = 1U << (frontier_.slot_of[vertex] % 32);
    const std::int64_t unit = strips_->unit();
    const std::int64_t grain = strips_->grain();
    const int weight = graph_->weight(vertex);
    for (std::uint32_t index = 0; index < partials_.size(); ++index) {
        const std::uint32_t* const state = &states_[index * stride_];
        Partial leaving = partials_[index];
        Partial taking{leaving.worth + weight, leaving.prospect};
        for (const Step& step : steps_) {
            const std::uint32_t node = state[step.state_index];
            leaving.prospect +=
                grain * (step.heaviest_below[step.nodes[node].leave] - std::int64_t{step.heaviest[node]});
            taking.prospect += grain * (step.heaviest_below[step.nodes[node].take] - std::int64_t{step.heaviest[node]});
        }
        if (leaving.worth * unit + leaving.prospect >= least_promise_) {
            std::uint32_t* const next = copy_of(state);
            next[own_word] &= ~own_bit;
            for (const Step& step : steps_) next[step.state_index] = step.nodes[state[step.state_index]].leave;
            on_arc(merge({.from = index}, leaving));
        }
        if (taking.worth * unit + taking.prospect >= least_promise_ && (state[own_word] & own_bit) == 0) {
            std::uint32_t* const next = copy_of(state);
            for (std::size_t word = 0; word < words_; ++word) next[word] |= blocks_[word];
            for (const Step& step : steps_) next[step.state_index] = step.nodes[state[step.state_index]].take;
            on_arc(merge({.from = index, .takes = true}, taking));
        }
    }
    partials_.swap(next_partials_);
    states_.swap(next_states_);
}

template <class Stays, class OnMove>
void Front::filter(Stays stays, OnMove on_move) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < partials_.size(); ++index) {
        if (!stays(index)) continue;
        if (kept != index) std::copy_n(&states_[index * stride_], stride_, &states_[kept * stride_]);
        on_move(index, kept);
        partials_[kept++] = partials_[index];
    }
    partials_.resize(kept);
}

}  // namespace fewest::graph
