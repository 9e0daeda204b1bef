#include "gf2/pairs/steps.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace fewest::gf2 {
namespace {

constexpr std::uint64_t too_dear = std::uint64_t{1} << 62U;

// The width of a level, as a power of two: 1, or 1/32 to 1/64 of the standard deviation of the widest class.
int level_shift(const ClassTallies& tallies) {
    int shift = 0;
    for (const Tally& tally : tallies) {
        double variance = 0;
        for (const Column& column : tally.columns) {
            variance += static_cast<double>(column.cost) * static_cast<double>(column.cost) / 4;
        }
        while (variance > std::ldexp(64 * 64, 2 * shift)) ++shift;
    }
    return shift;
}

}  // namespace

Steps::Steps(const Pairing& pairing) : pairing_(&pairing), shift_(level_shift(pairing.tallies)) {
    // Any origins are sound. These give the classes' mean weights the same level, so equal levels are equally rare.
    std::int64_t spread = 0;
    for (const Tally& tally : pairing.tallies) spread = std::max(spread, tally.ceiling() - tally.floor());
    for (const Tally& tally : pairing.tallies) {
        const std::int64_t origin = tally.floor() - (spread - (tally.ceiling() - tally.floor())) / 2 -
                                    origin_skew() * static_cast<std::int64_t>(lists_.size());
        origins_ += origin;
        lists_.emplace_back(tally, origin, shift_, pairing.foldings[lists_.size()], pairing.images[lists_.size()]);
    }
}

int Steps::start() {
    int step = 0;
    for (int index = 0; index < class_count; ++index) step += lightest_[index] = lists_[index].lightest();
    return step;
}

std::optional<int> Steps::plan(int step, std::vector<Crossing>& crossings) const {
    crossings.clear();
    for (const ClassPair& pair : pairing_->pairs) {
        for (const std::size_t lighter : {0, 1}) {
            if (const std::optional<int> shallow = plan_pair(step, pair, lighter, crossings)) return shallow;
        }
    }
    return std::nullopt;
}

std::optional<int> Steps::plan_pair(int step, const ClassPair& pair, std::size_t lighter,
                                    std::vector<Crossing>& crossings) const {
    const std::size_t heavier = 1 - lighter;
    // Some image of each word has the heavier of the two in a leader, and a listed key there.
    if (!pairing_->leads(pair.classes[heavier])) return std::nullopt;
    const bool takes_ties = pairing_->leaders[pair.classes[lighter]] <= pair.classes[heavier];
    const LightList& light_list = lists_[pair.classes[lighter]];
    const LightList& heavy_list = lists_[pair.classes[heavier]];
    for (int high = lightest_[pair.classes[heavier]];; ++high) {
        Crossing crossing{.pair = &pair};
        for (const std::size_t other : {2, 3}) crossing.levels[other] = std::max(high, lightest_[pair.classes[other]]);
        const int low = step - high - crossing.levels[2] - crossing.levels[3];
        if (low < lightest_[pair.classes[lighter]]) return std::nullopt;
        if (low > high || (low == high && !takes_ties)) continue;
        if (light_list.rules_out(low) || heavy_list.rules_out(high)) continue;
        if (!light_list.covers(low)) return pair.classes[lighter];
        if (!heavy_list.covers(high)) return pair.classes[heavier];
        crossing.levels[lighter] = low;
        crossing.levels[heavier] = high;
        crossing.keys[lighter] = light_list[low];
        crossing.keys[heavier] = heavy_list[high];
        crossings.push_back(crossing);
        for (const AffineMap& image : pairing_->images[pair.classes[lighter]])
            crossings.emplace_back(crossing).images[lighter] = &image;
    }
}

// In a word that beats the target, the other two classes exceed their least levels by at most `slack` together. So
// the first exceeds its own by at most a, or the second by at most b, wherever a + b is one less than that.
Ending Steps::choose_sieves(std::vector<Crossing>& crossings, Search& search) {
    // A key costs less to enter than a word does to weigh. All sieves together take 32 bytes for each key of the
    // largest, and may have two fifths of the memory.
    const std::uint64_t most_keys = std::min(static_cast<std::uint64_t>(4 * candidates_of(crossings)),
                                             std::bit_floor(search.watch().memory_limit() / 80));
    for (Crossing& crossing : crossings) {
        const auto list = [&](std::size_t other) -> LightList& { return lists_[crossing.pair->classes[2 + other]]; };
        int slack = last_step(search.target());
        for (const int level : crossing.levels) slack -= level;
        for (const std::size_t other : {0, 1}) {
            for (int& level = crossing.levels[2 + other]; slack >= 0 && list(other).rules_out(level); ++level) --slack;
        }
        crossing.is_void = slack < 0;

        const auto cost_of = [&](std::size_t other, int excess) -> std::uint64_t {
            const int level = crossing.levels[2 + other] + excess;
            if (excess < 0) return 0;
            if (!list(other).covers(level) || list(other).count_up_to(level) > most_keys) return too_dear;
            return keys_as_dear_as_a_sieve() + list(other).count_up_to(level);
        };
        std::array excesses{-1, -1};
        std::uint64_t least_cost = too_dear;
        for (int first = -1; first <= slack; ++first) {
            const std::uint64_t cost = cost_of(0, first) + cost_of(1, slack - 1 - first);
            if (cost >= least_cost) continue;
            least_cost = cost;
            excesses = {first, slack - 1 - first};
        }
        for (const std::size_t other : {0, 1}) {
            if (excesses[other] < 0) continue;
            crossing.sieves[other] =
                list(other).sieve_up_to(crossing.levels[2 + other] + excesses[other], search.watch());
            if (crossing.sieves[other] == nullptr) return Ending::stopped;
        }
    }
    return Ending::finished;
}

void Steps::write(tasks::Packer& packer) const {
    for (int index = 0; index < class_count; ++index) lists_[index].write(packer.number(lightest_[index]));
}

void Steps::read(tasks::Unpacker& unpacker) {
    for (int index = 0; index < class_count; ++index) {
        lightest_[index] = unpacker.number<int>();
        lists_[index].read(unpacker);
    }
}

double candidates_of(const std::vector<Crossing>& crossings) noexcept {
    double candidates = 0;
    for (const Crossing& crossing : crossings) candidates += crossing.candidates();
    return candidates;
}

}  // namespace fewest::gf2
