#include "proof/removals/swaps.hpp"

#include <algorithm>
#include <utility>

namespace fewest::proof {
namespace {

class Swapper {
public:
    Swapper(const RemovalsModel& model, std::vector<RowId> removals, std::vector<bool>& kept, Log& log, Budget& budget)
        : model_(model),
          kept_(kept),
          log_(log),
          budget_(budget),
          edges_(graph::expanded(model.graph).edges),
          removals_(std::move(removals)),
          near_(edges_.size()),
          attacker_(kept.size()) {}

    std::vector<RowId> run() {
        // A removal can free distant pieces, so whole passes repeat while they pay.
        for (int left = edges_.size(), before = 2 * left; before - left > left / 2000;) {
            before = left;
            for (int piece = 0; piece < edges_.size(); ++piece) {
                if (is_gone(piece) || !find_swaps(piece)) continue;
                write_swaps();
                --left;
            }
        }
        return std::move(removals_);
    }

private:
    struct Swap {
        int out;
        int in;
    };
    static constexpr int several = -1;
    static constexpr std::size_t longest_chain = 24;

    [[nodiscard]] bool is_gone(int piece) const { return removals_[piece] != no_row; }

    void suppose_it_stays(int piece) {
        staying_.push_back(piece);
        near_.add(piece);
        for (const int other : edges_[piece]) {
            if (is_gone(other)) continue;
            const bool is_new = near_.add(other);
            attacker_[other] = is_new ? piece : several;
            if (is_new) rivals_.push_back(other);
        }
    }

    // Swap j is possible if the pieces up to j stay, and piece j + 1, if there is one, does not.
    bool find_swaps(int piece) {
        staying_.clear();
        swaps_.clear();
        rivals_.clear();
        near_.clear();
        const auto is_far = [&](int other) { return !near_.has(other) && !is_gone(other); };
        for (int next = piece; next >= 0 && staying_.size() < longest_chain;) {
            suppose_it_stays(next);
            budget_.spend(4 + 8 * std::ssize(rivals_));
            next = -1;
            Swap blocked{};
            for (const int rival : rivals_) {
                const int out = attacker_[rival];
                if (out == several || model_.weights[rival] < model_.weights[out]) continue;
                const auto around = edges_[rival];
                const auto far = std::find_if(around.begin(), around.end(), is_far);
                if (far == around.end()) {
                    swaps_.push_back({out, rival});
                    return true;
                }
                if (next >= 0 || std::any_of(far + 1, around.end(), is_far)) continue;
                next = *far;
                blocked = {out, rival};
            }
            swaps_.push_back(blocked);
        }
        return false;
    }

    // Each clause, that not all the pieces up to j stay, rests on the one after it.
    void write_swaps() {
        Text& text = log_.text();
        std::vector<RowId> clauses;
        const int piece = staying_.front();
        for (; !staying_.empty(); staying_.pop_back()) {
            const Swap swap = swaps_[staying_.size() - 1];
            text << "red";
            for (const int staying : staying_) text << " 1 ~" << model_.name(staying);
            text << " >= 1 : " << model_.name(swap.out) << " -> 0 " << model_.name(swap.in) << " -> 1";
            clauses.push_back(log_.end_step());
            if (std::all_of(staying_.begin(), staying_.end(), [&](int staying) -> bool { return kept_[staying]; })) {
                kept_[swap.out] = false;
                kept_[swap.in] = true;
            }
        }
        removals_[piece] = clauses.back();
        clauses.pop_back();
        log_.forget(clauses);
    }

    const RemovalsModel& model_;
    std::vector<bool>& kept_;
    Log& log_;
    Budget& budget_;
    graph::Lists edges_;
    std::vector<RowId> removals_;
    graph::Marks near_;
    /// For each rival, the staying piece that it conflicts with.
    std::vector<int> attacker_;
    graph::Vertices staying_;
    graph::Vertices rivals_;
    std::vector<Swap> swaps_;
};

}  // namespace

std::vector<RowId> remove_by_swaps(const RemovalsModel& model, std::vector<bool>& kept, Log& log, Budget& budget) {
    std::vector<RowId> removals(kept.size(), no_row);
    for (const int locked : model.locked) {
        model.graph.for_each_neighbour(locked, [&](int piece) {
            budget.spend(1);
            if (removals[piece] != no_row) return;
            log.text() << "rup 1 ~" << model.name(piece) << " >= 1";
            removals[piece] = log.end_step();
        });
    }
    // Among many conflicts a swap is costly to look for, and hardly ever found.
    constexpr std::int64_t most_conflicts_a_piece = 40;
    if (model.graph.expanded_extent() <= most_conflicts_a_piece * model.graph.size()) {
        return Swapper(model, std::move(removals), kept, log, budget).run();
    }
    return removals;
}

}  // namespace fewest::proof
