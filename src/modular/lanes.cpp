#include "modular/lanes.hpp"

#include <array>
#include <limits>

#include "core/vectors.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "modular/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewest::modular::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Four vectors at a time, so that reading a term is a small part of its work.
template <class Lane>
HWY_INLINE void find_light(const LaneSums<Lane>& sums, std::vector<std::uint32_t>& light) {
    const hn::CappedTag<Lane, 32 / sizeof(Lane)> tag;
    const std::size_t step = hn::Lanes(tag);
    const std::uint32_t* const end = sums.terms.data() + sums.terms.size();
    for (std::size_t first = 0; first < sums.lanes; first += 4 * step) {
        const Lane* const table = sums.table + first;
        auto total0 = hn::Zero(tag), total1 = total0, total2 = total0, total3 = total0;
        for (const std::uint32_t* term = sums.terms.data(); term != end;) {
            const std::uint32_t options = *term++;
            const std::uint32_t rows = *term++;
            auto least0 = hn::Set(tag, std::numeric_limits<Lane>::max()), least1 = least0, least2 = least0,
                 least3 = least0;
            for (std::uint32_t option = 0; option < options; ++option) {
                auto sum0 = hn::Set(tag, static_cast<Lane>(*term++)), sum1 = sum0, sum2 = sum0, sum3 = sum0;
                const std::uint32_t* const last = term + rows;
                do {
                    const Lane* row = table + *term;
                    sum0 = hn::SaturatedAdd(sum0, hn::LoadU(tag, row));
                    sum1 = hn::SaturatedAdd(sum1, hn::LoadU(tag, row + step));
                    sum2 = hn::SaturatedAdd(sum2, hn::LoadU(tag, row + 2 * step));
                    sum3 = hn::SaturatedAdd(sum3, hn::LoadU(tag, row + 3 * step));
                } while (++term != last);
                least0 = hn::Min(least0, sum0), least1 = hn::Min(least1, sum1);
                least2 = hn::Min(least2, sum2), least3 = hn::Min(least3, sum3);
            }
            total0 = hn::SaturatedAdd(total0, least0), total1 = hn::SaturatedAdd(total1, least1);
            total2 = hn::SaturatedAdd(total2, least2), total3 = hn::SaturatedAdd(total3, least3);
        }
        const auto least = hn::Min(hn::Min(total0, total1), hn::Min(total2, total3));
        if (hn::AllFalse(tag, hn::Eq(hn::Min(least, hn::Set(tag, sums.bar)), least))) continue;
        std::array<Lane, 128 / sizeof(Lane)> totals{};
        hn::StoreU(total0, tag, totals.data()), hn::StoreU(total1, tag, totals.data() + step);
        hn::StoreU(total2, tag, totals.data() + 2 * step), hn::StoreU(total3, tag, totals.data() + 3 * step);
        for (std::size_t lane = 0; lane < 4 * step; ++lane) {
            if (totals[lane] <= sums.bar) light.push_back(static_cast<std::uint32_t>(first + lane));
        }
    }
}

void find_light_8(const LaneSums<std::uint8_t>& sums, std::vector<std::uint32_t>& light) { find_light(sums, light); }
void find_light_16(const LaneSums<std::uint16_t>& sums, std::vector<std::uint32_t>& light) { find_light(sums, light); }

// A vector has 16 bytes, within which one shuffle finds each state's partner.
template <class Cost>
HWY_INLINE void step_costs(const SweepStep& step, std::span<Cost> costs, std::uint8_t* made) {
    const hn::CappedTag<Cost, 16 / sizeof(Cost)> tag;
    constexpr std::size_t lanes = hn::MaxLanes(decltype(tag)());
    constexpr std::size_t within = lanes - 1;
    std::array<std::uint8_t, 16> bytes{};
    for (std::size_t byte = 0; byte < bytes.size(); ++byte) bytes[byte] = byte ^ (step.flips & within) * sizeof(Cost);
    const auto partners = hn::LoadU(tag, __builtin_bit_cast(std::array<Cost, 16 / sizeof(Cost)>, bytes).data());
    std::array<Cost, lanes> floors{};
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        floors[lane] = static_cast<Cost>(((lane ^ step.wanted) & step.closed & within) != 0 ? step.barred : 0);
    }
    const auto floor = hn::LoadU(tag, floors.data());
    const auto barred = hn::Set(tag, static_cast<Cost>(step.barred));
    const auto cost = hn::Set(tag, static_cast<Cost>(step.cost));
    const std::size_t flips = step.flips & ~within;
    const std::size_t closed = step.closed & ~within;
    const std::size_t wanted = step.wanted;
    // Each pair of vectors is met once, from the one that lacks the lowest bit in which they differ.
    const std::size_t skipped = flips & (0 - flips);
    Cost* const table = costs.data();
    for (std::size_t state = 0; state < costs.size(); state = ((state | skipped) + lanes) & ~skipped) {
        const auto own = hn::LoadU(tag, table + state);
        const auto other = hn::LoadU(tag, table + (state ^ flips));
        const auto settle = [&](std::size_t first, const auto& kept, const auto& from) HWY_ATTR {
            const auto moved = hn::Add(hn::TableLookupBytes(from, partners), cost);
            std::array<std::uint8_t, 8> mask;
            hn::StoreMaskBits(tag, hn::Lt(moved, kept), mask.data());
            made[first / lanes] = mask[0];
            hn::StoreU(hn::Max(hn::Min(kept, moved), ((first ^ wanted) & closed) != 0 ? barred : floor), tag,
                       table + first);
        };
        settle(state, own, other);
        settle(state ^ flips, other, own);
    }
}

void step_16(const SweepStep& step, std::span<std::int16_t> costs, std::uint8_t* made) {
    step_costs(step, costs, made);
}
void step_32(const SweepStep& step, std::span<std::int32_t> costs, std::uint8_t* made) {
    step_costs(step, costs, made);
}
void step_64(const SweepStep& step, std::span<std::int64_t> costs, std::uint8_t* made) {
    step_costs(step, costs, made);
}

std::size_t states_a_byte(std::size_t bytes_a_cost) {
    return hn::Lanes(hn::CappedTag<std::uint8_t, 16>()) == 1 ? 1 : 16 / bytes_a_cost;
}

}  // namespace fewest::modular::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::modular {

void find_light_lanes(const LaneSums<std::uint8_t>& sums, std::vector<std::uint32_t>& light) {
    FEWEST_BEST_VERSION(find_light_8)(sums, light);
}

void find_light_lanes(const LaneSums<std::uint16_t>& sums, std::vector<std::uint32_t>& light) {
    FEWEST_BEST_VERSION(find_light_16)(sums, light);
}

std::size_t states_a_byte(std::size_t bytes_a_cost) { return FEWEST_BEST_VERSION(states_a_byte)(bytes_a_cost); }

void take_step(const SweepStep& step, std::span<std::int16_t> costs, std::uint8_t* made) {
    FEWEST_BEST_VERSION(step_16)(step, costs, made);
}

void take_step(const SweepStep& step, std::span<std::int32_t> costs, std::uint8_t* made) {
    FEWEST_BEST_VERSION(step_32)(step, costs, made);
}

void take_step(const SweepStep& step, std::span<std::int64_t> costs, std::uint8_t* made) {
    FEWEST_BEST_VERSION(step_64)(step, costs, made);
}

}  // namespace fewest::modular
#endif
