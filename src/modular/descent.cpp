#include "modular/descent.hpp"

#include <numeric>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "modular/walk.hpp"

namespace fewest::modular {
namespace {

// What making a chain of so many vectors and laying it out costs.
std::int64_t work_of_chain(std::size_t vectors, std::size_t length) {
    return static_cast<std::int64_t>(length + 64) *
           static_cast<std::int64_t>(2 * vectors * vectors + 128 * vectors + 256);
}

}  // namespace

Ending improve(const Coset& coset, std::int64_t work, gf2::Search& search) {
    const std::size_t length = coset.known.size();
    const int modulus = coset.modulus;
    // About 2^13 sums.
    const std::size_t few = std::min<std::size_t>(coset.patterns->size(), modulus <= 4 ? 7 : 5);
    Random random(1 + search.round());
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
        std::int64_t left = std::min(share, work);
        work -= work_of_chain(count, length) + left;
        (void)walk(coset, Chain(std::move(chosen), order, modulus), unpacked(search.standing().choice, length), left,
                   search);
        work += left;
    }
    return search.ending();
}

}  // namespace fewest::modular
