#include "modular/checks/sweep.hpp"

#include <cmath>
#include <limits>
#include <memory>
#include <vector>

#include "modular/lanes.hpp"

namespace fewest::modular {
namespace {

// Where a state was before the highest bit, `top`, moved to `bit`. Free bits are as in the known word's state.
std::uint32_t before_move(std::uint32_t state, std::uint32_t known, int top, int bit) {
    const std::uint32_t moved = bit == top ? 0 : (state >> bit & 1U) << top;
    return (state & ~(1U << bit)) | (known & 1U << bit) | moved;
}

// A word has the known word's parity in every check, so each closed check's bit must be that of the known word's state.
template <class Cost>
Ending sweep_with(const Coset& coset, gf2::Search& search) {
    const SweepPlan& plan = *coset.structure->sweep;
    const std::int64_t barred = search.target();
    const std::size_t a_byte = states_a_byte(sizeof(Cost));
    int widest = 0;
    for (const SweepPlan::Step& step : plan.steps) widest = std::max(widest, step.bits);
    const double bytes = plan.entries / static_cast<double>(a_byte) + std::ldexp(sizeof(Cost), widest);
    if (bytes > static_cast<double>(search.watch().memory_limit())) return Ending::out_of_memory;

    std::vector<Cost> costs{0};
    costs.reserve(std::size_t{1} << widest);
    // Left as it comes, so that its pages are touched between polls.
    const std::unique_ptr<std::uint8_t[]> decisions(
        new std::uint8_t[static_cast<std::size_t>(plan.entries / static_cast<double>(a_byte))]);
    std::uint8_t* made = decisions.get();
    std::vector<std::uint32_t> knowns;
    std::uint32_t known = 0;
    std::size_t since_poll = 0;
    for (const SweepPlan::Step& step : plan.steps) {
        costs.resize(std::size_t{1} << step.bits, static_cast<Cost>(barred));
        known ^= coset.known[step.position] != 0 ? step.flips : 0;
        take_step({step.flips, step.closed, known, std::min(barred, coset.weight(step.position)), barred}, costs, made);
        made += costs.size() / a_byte;
        int top = step.bits;
        for (const int bit : step.moves_of_top) {
            knowns.push_back(known);
            const std::uint32_t half = 1U << --top;
            for (std::uint32_t state = 0; state < half; ++state)
                costs[state] = costs[before_move(state, known, top, bit)];
            costs.resize(half);
            known = ((known & ~(1U << bit)) | (known >> top & 1U) << bit) & (half - 1);
        }
        since_poll += costs.size();
        if (since_poll < 1U << 20U) continue;
        since_poll = 0;
        if (search.over()) return search.ending();
    }

    if (const std::int64_t least = costs[known]; least < barred) {
        Digits word(coset.known.size());
        std::uint32_t state = known;
        for (auto step = plan.steps.end(); step != plan.steps.begin();) {
            --step;
            for (auto move = static_cast<int>(step->moves_of_top.size()); move-- > 0; knowns.pop_back()) {
                state = before_move(state, knowns.back(), step->bits - 1 - move, step->moves_of_top[move]);
            }
            made -= (std::size_t{1} << step->bits) / a_byte;
            word[step->position] = made[state / a_byte] >> state % a_byte & 1U;
            state ^= word[step->position] != 0 ? step->flips : 0;
        }
        search.offer(least, coset.name(word));
    }
    search.prove_all();
    return Ending::finished;
}

}  // namespace

Ending sweep(const Coset& coset, gf2::Search& search) {
    if (search.target() <= std::numeric_limits<std::int16_t>::max() / 2) return sweep_with<std::int16_t>(coset, search);
    if (search.target() <= std::numeric_limits<std::int32_t>::max() / 2) return sweep_with<std::int32_t>(coset, search);
    return sweep_with<std::int64_t>(coset, search);
}

}  // namespace fewest::modular
