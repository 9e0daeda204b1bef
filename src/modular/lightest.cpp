#include "modular/lightest.hpp"

#include <numeric>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "gf2/census.hpp"
#include "modular/walk.hpp"

namespace fewest::modular {
namespace {

using gf2::Search;

// Branches that end early may bring even this within the time that a user gives.
constexpr double most_patient_work = 0x1p96;

// What making a chain of so many vectors and laying it out costs.
std::int64_t work_of_chain(std::size_t vectors, std::size_t length) {
    return static_cast<std::int64_t>(length + 64) *
           static_cast<std::int64_t>(2 * vectors * vectors + 128 * vectors + 256);
}

// Proves nothing. Rounds take turns. One settles the positions in a random order, which finds a word with few digits as
// soon as the first positions miss them all. The other looks near the best word, with a few patterns.
void improve(const Coset& coset, std::int64_t work, Search& search) {
    const std::size_t length = coset.known.size();
    const int modulus = coset.chain->modulus;
    // About 2^13 sums.
    const std::size_t few = std::min<std::size_t>(coset.patterns->size(), modulus <= 4 ? 7 : 5);
    Random random(1);
    std::vector<std::uint32_t> order(length);
    std::iota(order.begin(), order.end(), 0);
    std::vector<const Digits*> patterns;
    for (const Digits& pattern : *coset.patterns) patterns.push_back(&pattern);
    const auto draw = [&](auto& items, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) {
            std::swap(items[index], items[index + random.below(static_cast<int>(items.size() - index))]);
        }
    };

    // A longer chain would hold up a poll.
    const bool all_affordable = work_of_chain(patterns.size(), length) <= std::min<std::int64_t>(work / 8, 1LL << 32);
    for (int round = 0; work > 0 && !search.over(); ++round) {
        const std::size_t count = round % 2 == 0 && all_affordable ? patterns.size() : few;
        draw(order, length);
        draw(patterns, count);
        std::vector<Digits> chosen;
        chosen.reserve(count);
        for (std::size_t index = 0; index < count; ++index) chosen.push_back(*patterns[index]);
        const std::int64_t share = 2 * work_of_chain(patterns.size(), length);
        WalkLimits limits{.work = std::min(share, work)};
        work -= work_of_chain(count, length) + limits.work;
        (void)walk(coset, Chain(std::move(chosen), order, modulus), unpacked(search.standing().choice, length), limits,
                   search);
        work += limits.work;
    }
}

// Walks below ever higher weights. Each walk that finishes proves its weight.
void deepen(const Coset& coset, std::int64_t work, Search& search) {
    WalkLimits limits{.work = work};
    for (std::int64_t step = 1; limits.work > 0 && !search.over(); step += 1 + step / 4) {
        limits.weight = search.standing().lower_bound + step;
        limits.work -= work_of_chain(coset.patterns->size(), coset.known.size()) / 4;
        if (walk(coset, *coset.chain, coset.known, limits, search) != Ending::finished) return;
        search.prove(limits.weight);
    }
}

// All words, if that may end in time; or else as many as `brief` work allows.
Ending walk_all(const Coset& coset, std::int64_t brief, Search& search) {
    WalkLimits limits{.work = brief};
    const bool in_reach =
        work_of_walk(*coset.chain) <= (search.watch().patient() ? most_patient_work : most_unasked_work());
    const Ending ending = in_reach ? walk_whole(coset, search) : walk(coset, *coset.chain, coset.known, limits, search);
    if (ending == Ending::finished) search.prove_all();
    return search.ending();
}

}  // namespace

Ending run_stage(const Coset& coset, gf2::Stage stage, int sharers, Search& search) {
    const double whole = work_of_walk(*coset.chain);
    const auto brief = static_cast<std::int64_t>(brief_work() / sharers);
    if (stage == gf2::Stage::thorough || whole <= most_quick_work()) return walk_all(coset, 2 * brief, search);
    if (stage == gf2::Stage::sparse) {
        const auto work = static_cast<std::int64_t>(std::min(static_cast<double>(brief), whole / 16));
        improve(coset, work / 16, search);
        deepen(coset, work / 2, search);
        improve(coset, work / 2, search);
    }
    return search.ending();
}

Ending take_census(const Coset& coset, gf2::Census& census, Watch& watch) {
    const auto by_walk = [&](Search& search) {
        return walk_all(coset, static_cast<std::int64_t>(8 * brief_work()), search);
    };
    return gf2::collect(gf2::Visits::once, by_walk, census, watch);
}

}  // namespace fewest::modular
