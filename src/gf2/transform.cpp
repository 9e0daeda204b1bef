#include "gf2/transform.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <limits>
#include <memory>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gf2/transform.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewest::gf2::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A block is 2^table_bits vectors. Three steps of the transform are made at a time, in eight registers.
template <class Lane>
class BlockTransform {
public:
    using Tag = hn::CappedTag<Lane, 64 / sizeof(Lane)>;
    using Vector = hn::Vec<Tag>;

    BlockTransform(const Tally& tally, std::uint64_t bytes) : tally_(&tally) {
        table_bits_ = 3;
        while (table_bits_ < 18 && table_bits_ + 3 + lane_bits() <= tally.dimension &&
               std::size_t{1} << table_bits_ < tally.columns.size() && 8 * table_bytes() <= bytes) {
            table_bits_ += 3;
        }
        terms_.reserve(tally.columns.size());
        for (const Column& column : tally.columns) {
            if (column.cost == 0) continue;
            total_ += column.cost;
            reach_ += std::abs(column.cost);
            const auto row = static_cast<std::size_t>(column.vector) & ((std::size_t{1} << table_bits_) - 1);
            const auto lane = static_cast<std::size_t>(column.vector >> table_bits_) & (lanes() - 1);
            terms_.push_back({column.vector >> block_bits(),
                              static_cast<std::uint32_t>(row * lanes()),
                              static_cast<std::uint16_t>(lane * lanes()),
                              {static_cast<Lane>(column.cost), static_cast<Lane>(-column.cost)}});
        }
        for (std::size_t index = 0; index < lanes() * lanes(); ++index) {
            lane_signs_[index] = parity((index / lanes()) & (index % lanes())) ? -1 : 0;
        }
    }

    static std::size_t lanes() { return hn::Lanes(Tag()); }
    static int lane_bits() { return std::countr_zero(lanes()); }
    [[nodiscard]] int block_bits() const { return table_bits_ + lane_bits(); }
    [[nodiscard]] std::size_t table_bytes() const { return sizeof(Lane) << block_bits(); }

    // Appends the choices of one block that weigh less than `limit`. The table is 0 before and after.
    void run(Word block, std::int64_t limit, bool only_records, Lane* table, std::vector<Weighed>& light) const {
        const Tag tag;
        for (const Term& term : terms_) {
            const Vector cost = hn::Set(tag, term.costs[__builtin_popcountll(term.high & block) & 1]);
            const Vector negate = hn::Load(tag, lane_signs_.data() + term.signs);
            Lane* entry = table + term.row;
            hn::Store(hn::Add(hn::Load(tag, entry), hn::Sub(hn::Xor(cost, negate), negate)), tag, entry);
        }
        const std::size_t stride = lanes() << (table_bits_ - 3);
        for (std::size_t eighth = 0; eighth < 8; ++eighth) transform(table + eighth * stride, table_bits_ - 3);

        // A choice is light if its sum is above the bar.
        const std::int64_t bar = 2 * (tally_->base - std::min(limit, tally_->base + reach_ + 1)) + total_;
        Vector above = hn::Set(tag, static_cast<Lane>(std::clamp(bar, -reach_ - 1, reach_)));
        for (std::size_t start = 0; start < stride; start += lanes()) {
            HWY_ALIGN std::array<Lane, 8 * most_lanes> sums;
            const Vector highest = combine(table + start, stride, sums.data(), lanes());
            for (std::size_t eighth = 0; eighth < 8; ++eighth) {
                hn::Store(hn::Zero(tag), tag, table + start + eighth * stride);
            }
            if (HWY_LIKELY(hn::AllFalse(tag, hn::Gt(highest, above)))) continue;
            const Word first = block << block_bits() | start / lanes();
            const Lane record = collect(sums.data(), above, first, light);
            if (only_records) above = hn::Max(above, hn::Set(tag, record));
        }
    }

private:
    static constexpr std::size_t most_lanes = 64 / sizeof(Lane);

    struct Term {
        Word high;
        std::uint32_t row;
        std::uint16_t signs;
        std::array<Lane, 2> costs;
    };

    static HWY_INLINE void butterfly(Vector& left, Vector& right) {
        const Vector sum = hn::Add(left, right);
        right = hn::Sub(left, right);
        left = sum;
    }

    // The transform of eight vectors. Returns the highest result in each lane.
    static HWY_INLINE Vector combine(const Lane* from, std::size_t from_stride, Lane* to, std::size_t to_stride) {
        const Tag tag;
        Vector v0 = hn::Load(tag, from), v1 = hn::Load(tag, from + from_stride);
        Vector v2 = hn::Load(tag, from + 2 * from_stride), v3 = hn::Load(tag, from + 3 * from_stride);
        Vector v4 = hn::Load(tag, from + 4 * from_stride), v5 = hn::Load(tag, from + 5 * from_stride);
        Vector v6 = hn::Load(tag, from + 6 * from_stride), v7 = hn::Load(tag, from + 7 * from_stride);
        butterfly(v0, v1), butterfly(v2, v3), butterfly(v4, v5), butterfly(v6, v7);
        butterfly(v0, v2), butterfly(v1, v3), butterfly(v4, v6), butterfly(v5, v7);
        butterfly(v0, v4), butterfly(v1, v5), butterfly(v2, v6), butterfly(v3, v7);
        hn::Store(v0, tag, to), hn::Store(v1, tag, to + to_stride);
        hn::Store(v2, tag, to + 2 * to_stride), hn::Store(v3, tag, to + 3 * to_stride);
        hn::Store(v4, tag, to + 4 * to_stride), hn::Store(v5, tag, to + 5 * to_stride);
        hn::Store(v6, tag, to + 6 * to_stride), hn::Store(v7, tag, to + 7 * to_stride);
        return hn::Max(hn::Max(hn::Max(v0, v1), hn::Max(v2, v3)), hn::Max(hn::Max(v4, v5), hn::Max(v6, v7)));
    }

    // Depth first, so that the small steps stay in the nearest cache.
    static void transform(Lane* table, int bits) {
        if (bits == 0) return;
        const std::size_t stride = lanes() << (bits - 3);
        for (Lane* eighth = table; bits > 3 && eighth < table + 8 * stride; eighth += stride) {
            if (bits == 6) {
                combine(eighth, lanes(), eighth, lanes());
            } else {
                transform(eighth, bits - 3);
            }
        }
        for (Lane* start = table; start < table + stride; start += lanes()) combine(start, stride, start, stride);
    }

    // Appends the light choices among eight vectors, and returns their highest sum.
    HWY_NOINLINE Lane collect(const Lane* sums, Vector above, Word first, std::vector<Weighed>& light) const {
        const Tag tag;
        Lane record = std::numeric_limits<Lane>::min();
        for (std::size_t eighth = 0; eighth < 8; ++eighth, sums += lanes()) {
            std::array<std::uint8_t, 8> mask{};
            hn::StoreMaskBits(tag, hn::Gt(hn::Load(tag, sums), above), mask.data());
            for (std::uint32_t rest = mask[0] | mask[1] << 8U | mask[2] << 16U | std::uint32_t{mask[3]} << 24U;
                 rest != 0; rest &= rest - 1) {
                const int lane = std::countr_zero(rest);
                const Word choice = first | static_cast<Word>(lane) << table_bits_ | Word{eighth} << (table_bits_ - 3);
                // A block may have more bits than there are patterns, and then repeats itself.
                if (choice >> tally_->dimension != 0) continue;
                light.push_back({choice, tally_->base + (total_ - sums[lane]) / 2});
                record = std::max(record, sums[lane]);
            }
        }
        return record;
    }

    const Tally* tally_;
    int table_bits_;
    std::int64_t total_ = 0;
    // No sum, whole or partial, lies further from 0.
    std::int64_t reach_ = 0;
    std::vector<Term> terms_;
    alignas(64) std::array<Lane, most_lanes * most_lanes> lane_signs_{};
};

template <class Lane>
bool scan_in_lanes(const Tally& tally, const Scan& scan, Search& search) {
    const std::uint64_t bytes = search.watch().memory_limit() / 16;
    const BlockTransform<Lane> transform(tally, bytes);
    const Word blocks = Word{1} << std::max(0, tally.dimension - transform.block_bits());
    // A task lasts about half a millisecond.
    const Word blocks_a_task = std::max<Word>(1, (Word{1} << 22U) >> transform.block_bits());
    const Word most_workers = std::min(blocks / blocks_a_task / 2, bytes / transform.table_bytes());
    const auto workers = static_cast<int>(std::clamp<Word>(most_workers, 1, search.watch().threads()));

    std::atomic<Word> next = 0;
    std::atomic<bool> cut_short = false;
    search.watch().run_workers(workers, [&](int) {
        std::vector<Lane> storage((transform.table_bytes() + 64) / sizeof(Lane));
        void* table = storage.data();
        std::size_t space = storage.size() * sizeof(Lane);
        std::align(64, transform.table_bytes(), table, space);
        std::vector<Weighed> light;
        for (Word first = 0; (first = next.fetch_add(blocks_a_task)) < blocks;) {
            if (search.over()) {
                cut_short = true;
                return;
            }
            const Word end = std::min(blocks, first + blocks_a_task);
            for (Word block = first; block < end; ++block) {
                transform.run(block, scan.limit(), scan.only_records, static_cast<Lane*>(table), light);
                const bool due = scan.only_records || light.size() >= 4096 || block + 1 == end;
                if (light.empty() || !due) continue;
                scan.take(light);
                light.clear();
            }
        }
    });
    return !cut_short;
}

bool scan_weights(const Tally& tally, const Scan& scan, Search& search) {
    const std::int64_t reach = tally.ceiling() - tally.floor();
    if (reach <= std::numeric_limits<std::int16_t>::max()) return scan_in_lanes<std::int16_t>(tally, scan, search);
    if (reach <= std::numeric_limits<std::int32_t>::max()) return scan_in_lanes<std::int32_t>(tally, scan, search);
    return scan_in_lanes<std::int64_t>(tally, scan, search);
}

}  // namespace fewest::gf2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::gf2 {

HWY_EXPORT(scan_weights);

bool scan_weights(const Tally& tally, const Scan& scan, Search& search) {
    return HWY_DYNAMIC_DISPATCH(scan_weights)(tally, scan, search);
}

}  // namespace fewest::gf2
#endif
