#include "gf2/pairs/pair_search.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "gf2/pairs/records.hpp"
#include "gf2/recorded.hpp"
#include "tasks/batch.hpp"

namespace fewest::gf2 {
namespace {

constexpr double seconds_a_candidate = 1e-9;

class PairSearch {
public:
    PairSearch(const Pairing& pairing, Search& search)
        : pairing_(&pairing), search_(&search), progress_{Steps(pairing)} {}

    Ending run(double most_candidates) {
        const tasks::OpenPage open = record_pairs(*pairing_, progress_, *search_);
        Ending ending = list_first_levels();
        while (ending == Ending::finished && !search_->over()) ending = take_step(most_candidates);
        ending = search_->ending(ending);
        open.close(ending == Ending::finished || ending == Ending::out_of_reach);
        return ending;
    }

private:
    Ending list_first_levels() {
        for (int index = 0; index < class_count && progress_.step == PairProgress::no_step; ++index) {
            if (!progress_.steps.lists()[index].covers(0)) {
                const Ending ending = deepen(index, free_bytes() / (class_count - index));
                if (ending != Ending::finished) return ending;
            }
            std::int64_t bound = 0;
            for (const LightList& list : progress_.steps.lists()) bound += list.least_weight();
            search_->prove(bound);
        }
        if (progress_.step == PairProgress::no_step) progress_.step = progress_.steps.start();
        return Ending::finished;
    }

    // Takes the next step, or deepens a list for it.
    Ending take_step(double& candidates_left) {
        if (const std::optional<int> shallow = progress_.steps.plan(progress_.step, crossings_))
            return deepen(*shallow, free_bytes());
        candidates_left -= candidates_of(crossings_);
        if (candidates_left < 0) return Ending::out_of_reach;
        if (progress_.steps.choose_sieves(crossings_, *search_) != Ending::finished) return Ending::stopped;
        if (cross() != Ending::finished) return Ending::stopped;
        progress_.crossed.clear();
        search_->prove(progress_.steps.weight_at(++progress_.step));
        return Ending::finished;
    }

    Ending cross() {
        const CrossingTasks crossing(crossings_, keys_a_task(), *pairing_, progress_.steps.lists());
        tasks::Batch batch{.size = crossing.size(),
                           .seconds = seconds_a_candidate * candidates_of(crossings_),
                           .tables_name = tables_name_};
        // Shorter steps are over before a forecast could be made.
        if (batch.seconds > 0.1) batch.work_after = work_after_step();
        batch.make_runner = [&] { return crossing.make_runner(*search_); };
        share_crossing(batch, *pairing_, progress_, *search_);
        return tasks::run(batch, progress_.crossed, search_->watch(), search_->journal().session());
    }

    // Known only once the lists reach the last step. A lighter word would shorten it.
    [[nodiscard]] std::optional<double> work_after_step() const {
        double candidates = 0;
        std::vector<Crossing> crossings;
        for (int step = progress_.steps.last_step(search_->target()); step > progress_.step; --step) {
            if (progress_.steps.plan(step, crossings)) return std::nullopt;
            candidates += candidates_of(crossings);
        }
        return candidates / candidates_of(crossings_);
    }

    // Deepens the class's leader, and all of its images with it.
    Ending deepen(int index, std::uint64_t room) {
        if (search_->over()) return Ending::stopped;
        std::vector<LightList>& lists = progress_.steps.lists();
        const int leader = pairing_->leaders[index];
        int highest = progress_.steps.last_step(search_->target());
        for (int other = 0; other < class_count; ++other) highest -= other != leader ? lists[other].lightest() : 0;
        tables_name_ = tasks::new_tables_name();
        const std::uint64_t sharers = std::count(pairing_->leaders.begin(), pairing_->leaders.end(), leader);
        const Ending ending = lists[leader].deepen(highest + 1, std::min(room, free_bytes() / sharers), *search_);
        for (int other = leader + 1; other < class_count; ++other) {
            if (pairing_->leaders[other] == leader) lists[other].follow(lists[leader], pairing_->from_leader[other]);
        }
        return ending;
    }

    // The lists get half of the memory; the rest is for sieves, tallies and transforms.
    [[nodiscard]] std::uint64_t free_bytes() {
        std::uint64_t used = 0;
        for (const LightList& list : progress_.steps.lists()) used += list.bytes();
        const std::uint64_t limit = search_->watch().memory_limit() / 2;
        return limit - std::min(limit, used);
    }

    const Pairing* pairing_;
    Search* search_;
    PairProgress progress_;
    std::uint64_t tables_name_ = tasks::new_tables_name();
    std::vector<Crossing> crossings_;
};

// Symmetries may bring a class within reach that is not, if all four then take about what four within it would.
bool is_within(const Pairing& pairing, int most_rank) {
    int highest = 0;
    double entries = 0;
    for (int index = 0; index < class_count; ++index) {
        highest = std::max(highest, pairing.tallies[index].dimension);
        if (!pairing.leads(index)) continue;
        entries += std::ldexp(pairing.foldings[index].share(), pairing.tallies[index].dimension - most_rank);
    }
    return highest <= most_rank || (pairing.has_symmetries() && entries <= 6);
}

}  // namespace

Ending search_pairs(const Coset& coset, const PairLimits& limits, Search& search) {
    Pairing pairing;
    const Ending paired = pair_up(coset, std::min(limits.rank + 3, most_key_bits), search, pairing);
    if (paired != Ending::finished) return search.ending(paired);
    std::vector<Symmetry> turns = find_symmetries(coset, true, search).turns;
    // With origins that differ, a class and its image would not have the same levels.
    if (origin_skew() != 0) {
        std::erase_if(turns,
                      [](const Symmetry& turn) { return !std::is_sorted(turn.sources.begin(), turn.sources.end()); });
    }
    if (!turns.empty() && may_fold(search, "pairs")) fold_classes(pairing, turns, search);
    if (search.over() || !is_within(pairing, limits.rank)) return search.ending();
    return PairSearch(pairing, search).run(limits.candidates);
}

}  // namespace fewest::gf2
