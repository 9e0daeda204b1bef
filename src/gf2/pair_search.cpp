#include "gf2/pair_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>
#include <vector>

#include "gf2/light_list.hpp"
#include "gf2/pair_level.hpp"

namespace fewest::gf2 {
namespace {

// The width of a level, as a power of two: 1/32 to 1/64 of the standard deviation of the widest class.
int level_shift(const Pairing& pairing) {
    int shift = 0;
    for (const PairedClass& paired : pairing) {
        double variance = 0;
        for (const Column& column : paired.tally.columns) {
            variance += static_cast<double>(column.cost) * static_cast<double>(column.cost) / 4;
        }
        while (variance > static_cast<double>(std::uint64_t{64} * 64 << (2 * shift))) ++shift;
    }
    return shift;
}

class PairSearch {
public:
    PairSearch(Pairing& pairing, Search& search) : pairing_(&pairing), search_(&search), shift_(level_shift(pairing)) {
        for (PairedClass& paired : pairing) {
            lists_.emplace_back(std::move(paired.tally), shift_);
            floor_ += lists_.back().floor();
        }
    }

    PairSearchReport run(std::uint64_t most_candidates) {
        for (int index = 0; index < class_count && !search_->over(); ++index) {
            deepen(index, free_bytes() / (class_count - index));
            raise_bound();
        }
        while (!search_->over()) {
            const std::array<std::uint64_t, 2> totals{total_after_step(0), total_after_step(1)};
            const int side = totals[0] <= totals[1] ? 0 : 1;
            if (totals[side] > most_candidates) break;
            step(side);
            sides_[side].work = totals[side];
            raise_bound();
        }
        return report_;
    }

private:
    struct Side {
        // No word whose two levels in this pair add up to less is lighter than the target.
        int level = 0;
        std::uint64_t work = 0;
    };
    static constexpr int none = -1;
    static constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();

    void raise_bound() {
        for (int side = 0; side < 2; ++side) {
            const int lowest = lists_[2 * side].lightest() + lists_[2 * side + 1].lightest();
            sides_[side].level = std::max(sides_[side].level, lowest);
        }
        search_->prove(floor_ + (std::int64_t{sides_[0].level + sides_[1].level} << shift_));
    }

    // The class of this side whose list does not reach the next level, if there is one.
    [[nodiscard]] int too_shallow(int side) const {
        for (const int index : {2 * side, 2 * side + 1}) {
            if (!lists_[index].covers(sides_[side].level - lists_[index ^ 1].lightest())) return index;
        }
        return none;
    }

    [[nodiscard]] PairLevel next_level(int side) const {
        return {*pairing_, lists_, 2 * side, sides_[side].level, shift_};
    }

    // Keeping the two sides' totals even keeps their sum within twice the least possible.
    [[nodiscard]] std::uint64_t total_after_step(int side) const {
        const int shallow = too_shallow(side);
        if (shallow == none) return sides_[side].work + std::min(next_level(side).candidates(), never / 4);
        constexpr std::uint64_t entries_a_candidate = 4;
        return full_[shallow] ? never : sides_[side].work + (Word{1} << lists_[shallow].rank()) / entries_a_candidate;
    }

    void step(int side) {
        if (const int shallow = too_shallow(side); shallow != none) {
            deepen(shallow, free_bytes());
            return;
        }
        const PairLevel level = next_level(side);
        if (!level.search(search_->watch().memory_limit() / 8, *search_)) return;
        report_.candidates += level.candidates();
        ++sides_[side].level;
    }

    void deepen(int index, std::uint64_t room) {
        // A word below the target has no higher level in this class.
        const std::int64_t highest =
            ((search_->target() - 1 - floor_) >> shift_) - sides_[1 - index / 2].level - lists_[index ^ 1].lightest();
        report_.entries += Word{1} << lists_[index].rank();
        if (lists_[index].deepen(static_cast<int>(highest) + 1, room, *search_) || search_->over()) return;
        full_[index] = report_.short_of_memory = true;
    }

    // The lists get half of the memory; the rest is for tallies, transforms and sieves.
    [[nodiscard]] std::uint64_t free_bytes() const {
        std::uint64_t used = 0;
        for (const LightList& list : lists_) used += list.bytes() + list.weigher().bytes();
        const std::uint64_t limit = search_->watch().memory_limit() / 2;
        return limit - std::min(limit, used);
    }

    const Pairing* pairing_;
    Search* search_;
    int shift_;
    std::int64_t floor_ = 0;
    std::vector<LightList> lists_;
    std::array<bool, class_count> full_{};
    std::array<Side, 2> sides_{};
    PairSearchReport report_;
};

}  // namespace

PairSearchReport search_pairs(Pairing pairing, std::uint64_t most_candidates, Search& search) {
    return PairSearch(pairing, search).run(most_candidates);
}

}  // namespace fewest::gf2
