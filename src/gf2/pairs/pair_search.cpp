#include "gf2/pairs/pair_search.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "gf2/pairs/crossing.hpp"
#include "gf2/pairs/light_list.hpp"

namespace fewest::gf2 {
namespace {

// The width of a level, as a power of two: 1, or 1/32 to 1/64 of the standard deviation of the widest class.
int level_shift(const ClassTallies& tallies) {
    int shift = 0;
    for (const Tally& tally : tallies) {
        double variance = 0;
        for (const Column& column : tally.columns) {
            variance += static_cast<double>(column.cost) * static_cast<double>(column.cost) / 4;
        }
        while (variance > static_cast<double>(std::uint64_t{64} * 64 << (2 * shift))) ++shift;
    }
    return shift;
}

class PairSearch {
public:
    PairSearch(Pairing& pairing, Search& search)
        : pairing_(&pairing), search_(&search), shift_(level_shift(pairing.tallies)) {
        // Any origins are sound. These give the classes' mean weights the same level, so equal levels are equally rare.
        std::int64_t spread = 0;
        for (const Tally& tally : pairing.tallies) spread = std::max(spread, tally.ceiling() - tally.floor());
        for (Tally& tally : pairing.tallies) {
            const std::int64_t origin = tally.floor() - (spread - (tally.ceiling() - tally.floor())) / 2;
            origins_ += origin;
            if (!search.over()) lists_.emplace_back(std::move(tally), origin, shift_);
        }
    }

    PairSearchReport run(std::uint64_t most_candidates) {
        if (search_->over()) return report_;
        for (int index = 0; index < class_count; ++index) {
            if (!deepen(index, free_bytes() / (class_count - index))) return report_;
            lightest_[index] = lists_[index].lightest();
            step_ += lightest_[index];
            std::int64_t bound = 0;
            for (int known = 0; known < class_count; ++known) bound += lists_[known].least_weight();
            search_->prove(bound);
        }
        while (!search_->over()) {
            if (const std::optional<int> shallow = plan_step()) {
                if (!deepen(*shallow, free_bytes())) break;
                continue;
            }
            double candidates = 0;
            for (const Crossing& crossing : crossings_) candidates += crossing.candidates();
            if (candidates > static_cast<double>(most_candidates - report_.candidates)) break;
            if (!choose_sieves(candidates) || !cross_all(crossings_, *pairing_, lists_, *search_)) break;
            report_.candidates += static_cast<std::uint64_t>(candidates);
            search_->prove(origins_ + (std::int64_t{++step_} << shift_));
        }
        return report_;
    }

private:
    // The highest sum of levels that a word below the target can have.
    [[nodiscard]] int last_step() const { return static_cast<int>((search_->target() - 1 - origins_) >> shift_); }

    // Lists the crossings of this step, or returns a class whose list is not deep enough for it.
    std::optional<int> plan_step() {
        crossings_.clear();
        for (const ClassPair& pair : pairing_->pairs) {
            for (const std::size_t lighter : {0, 1}) {
                if (const std::optional<int> shallow = plan_pair(pair, lighter)) return shallow;
            }
        }
        return std::nullopt;
    }

    std::optional<int> plan_pair(const ClassPair& pair, std::size_t lighter) {
        const std::size_t heavier = 1 - lighter;
        const LightList& light_list = lists_[pair.classes[lighter]];
        const LightList& heavy_list = lists_[pair.classes[heavier]];
        for (int high = lightest_[pair.classes[heavier]];; ++high) {
            Crossing crossing{.pair = &pair};
            for (const std::size_t other : {2, 3})
                crossing.levels[other] = std::max(high, lightest_[pair.classes[other]]);
            const int low = step_ - high - crossing.levels[2] - crossing.levels[3];
            if (low < lightest_[pair.classes[lighter]]) return std::nullopt;
            // Equal levels are crossed once.
            if (low > high || (low == high && lighter == 1)) continue;
            if (light_list.rules_out(low) || heavy_list.rules_out(high)) continue;
            if (!light_list.covers(low)) return pair.classes[lighter];
            if (!heavy_list.covers(high)) return pair.classes[heavier];
            crossing.levels[lighter] = low;
            crossing.levels[heavier] = high;
            crossing.keys[lighter] = light_list[low];
            crossing.keys[heavier] = heavy_list[high];
            crossings_.push_back(crossing);
        }
    }

    // In a word that beats the target, the other two classes exceed their least levels by at most `slack` together. So
    // the first exceeds it by at most `slack`; and one of the two by at most half of that. Returns false if it is over.
    bool choose_sieves(double candidates) {
        constexpr std::uint64_t keys_in_cache = 1U << 18U;
        // A key costs less to enter than a word does to weigh, but no sieve may hold up a poll.
        const auto most_keys = static_cast<std::uint64_t>(std::min(4 * candidates, 4e6));
        const int slack = last_step() - step_;
        for (Crossing& crossing : crossings_) {
            const auto fits = [&](std::size_t other, int excess, std::uint64_t keys) {
                const LightList& list = lists_[crossing.pair->classes[2 + other]];
                const int level = crossing.levels[2 + other] + excess;
                return list.covers(level) && list.count_up_to(level) <= std::min(keys, most_keys);
            };
            const auto use = [&](std::size_t other, int excess) {
                LightList& list = lists_[crossing.pair->classes[2 + other]];
                crossing.sieves[other] = &list.sieve_up_to(crossing.levels[2 + other] + excess);
            };
            if (fits(0, slack, keys_in_cache)) {
                use(0, slack);
            } else if (fits(0, slack / 2, most_keys) && fits(1, slack / 2, most_keys)) {
                use(0, slack / 2);
                use(1, slack / 2);
            }
            if (most_keys > keys_in_cache && search_->over()) return false;
        }
        return true;
    }

    bool deepen(int index, std::uint64_t room) {
        if (search_->over()) return false;
        int highest = last_step();
        for (int other = 0; other < class_count; ++other) highest -= other != index ? lists_[other].lightest() : 0;
        report_.entries += Word{1} << lists_[index].rank();
        if (lists_[index].deepen(highest + 1, room, *search_)) return true;
        report_.short_of_memory = !search_->over();
        return false;
    }

    // The lists get half of the memory; the rest is for tallies and transforms.
    [[nodiscard]] std::uint64_t free_bytes() const {
        std::uint64_t used = 0;
        for (const LightList& list : lists_) used += list.bytes();
        const std::uint64_t limit = search_->watch().memory_limit() / 2;
        return limit - std::min(limit, used);
    }

    const Pairing* pairing_;
    Search* search_;
    int shift_;
    std::int64_t origins_ = 0;
    std::vector<LightList> lists_;
    // Each class's lowest level as known before the first step. The numbering of the steps rests on it, so it stays.
    std::array<int, class_count> lightest_{};
    int step_ = 0;
    std::vector<Crossing> crossings_;
    PairSearchReport report_;
};

}  // namespace

PairSearchReport search_pairs(Pairing pairing, std::uint64_t most_candidates, Search& search) {
    return PairSearch(pairing, search).run(most_candidates);
}

}  // namespace fewest::gf2
