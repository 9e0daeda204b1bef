#include "gf2/transform.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <memory>
#include <vector>

#include "core/vectors.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gf2/transform.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewest::gf2::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A block is a table of 2^table_bits vectors. Each pass makes three steps of the transform, in eight registers.
// The table is filled a leaf at a time, and a leaf's passes follow at once, while it is in the nearest cache.
template <class Lane>
class BlockTransform final : public Transform {
public:
    using Tag = hn::CappedTag<Lane, 64 / sizeof(Lane)>;
    using Vector = hn::Vec<Tag>;

    BlockTransform(const Tally& tally, int task_bits, std::uint64_t bytes) : tally_(&tally), task_bits_(task_bits) {
        while (table_bits_ < 18 && table_bits_ + 3 + lane_bits() <= std::min(tally.dimension, task_bits) &&
               std::size_t{1} << table_bits_ < tally.columns.size() && 9 * table_bytes() <= bytes) {
            table_bits_ += 3;
        }
        leaves_.resize(std::size_t{1} << (table_bits_ - leaf_bits()));
        for (const Column& column : tally.columns) {
            if (column.cost == 0) continue;
            total_ += column.cost;
            reach_ += std::abs(column.cost);
            const auto row = static_cast<std::size_t>(column.vector) & ((std::size_t{1} << table_bits_) - 1);
            const auto lane = static_cast<std::size_t>(column.vector >> table_bits_) & (lanes() - 1);
            leaves_[row >> leaf_bits()].push_back({column.vector >> block_bits(),
                                                   static_cast<std::uint32_t>(place(row)),
                                                   static_cast<std::uint16_t>(lane * lanes()),
                                                   {static_cast<Lane>(column.cost), static_cast<Lane>(-column.cost)}});
        }
        for (std::size_t index = 0; index < lanes() * lanes(); ++index) {
            lane_signs_[index] = parity((index / lanes()) & (index % lanes())) ? -1 : 0;
        }
    }

    [[nodiscard]] std::size_t table_bytes() const override {
        return sizeof(Lane) * place(std::size_t{1} << table_bits_);
    }

    [[nodiscard]] std::function<void(Word)> make_runner(const Scan& scan) const override {
        const auto workspace = std::make_shared<Workspace>();
        workspace->storage.resize((table_bytes() + 64) / sizeof(Lane));
        return [this, &scan, workspace](Word task) { run_task(task, scan, *workspace); };
    }

private:
    static constexpr std::size_t most_lanes = 64 / sizeof(Lane);

    struct Workspace {
        std::vector<Lane> storage;
        std::vector<Weighed> light;
    };

    [[nodiscard]] int block_bits() const { return table_bits_ + lane_bits(); }

    HWY_NOINLINE void run_task(Word task, const Scan& scan, Workspace& workspace) const {
        // Enough to make the taker's lock cheap.
        constexpr std::size_t choices_a_take = 4096;
        void* table = workspace.storage.data();
        std::size_t space = workspace.storage.size() * sizeof(Lane);
        std::align(64, table_bytes(), table, space);
        const Word blocks = Word{1} << std::max(0, std::min(tally_->dimension, task_bits_) - block_bits());
        for (Word block = 0; block < blocks; ++block) {
            run(task * blocks + block, scan.limit(), scan.only_records, static_cast<Lane*>(table), workspace.light);
            const bool due = scan.only_records || workspace.light.size() >= choices_a_take || block + 1 == blocks;
            if (workspace.light.empty() || !due) continue;
            scan.take(workspace.light);
            workspace.light.clear();
        }
    }

    // Appends the choices of one block that weigh less than `limit`.
    void run(Word block, std::int64_t limit, bool only_records, Lane* table, std::vector<Weighed>& light) const {
        const int last = table_bits_ - 3;
        for (std::size_t leaf = 0; leaf < leaves_.size(); ++leaf) {
            Lane* start = table + place(leaf << leaf_bits());
            std::fill_n(start, place(std::size_t{1} << leaf_bits()), 0);
            add_terms(leaves_[leaf], block, table);
            if (last > 0) pass(start, 0, leaf_bits());
            if (last > 3) pass(start, 3, 9);
            if (last > 6) pass(start, 6, 9);
        }
        for (int bit = 9; bit < last; bit += 3) pass(table, bit, table_bits_);

        // A choice is light if its sum is above the bar.
        const std::int64_t bar = 2 * (tally_->base - std::min(limit, tally_->base + reach_ + 1)) + total_;
        auto above = static_cast<Lane>(std::clamp(bar, -reach_ - 1, reach_));
        const std::size_t rows = std::size_t{1} << last;
        for (std::size_t row = 0; (row = next_light(table, row, rows, above)) < rows; ++row) {
            HWY_ALIGN std::array<Lane, 8 * most_lanes> sums;
            combine(table + place(row), place(rows), sums.data(), lanes());
            const Lane record = collect(sums.data(), hn::Set(Tag(), above), block << block_bits() | row, light);
            if (only_records) above = std::max(above, record);
        }
    }

    struct Term {
        Word high;
        std::uint32_t place;
        std::uint16_t signs;
        std::array<Lane, 2> costs;
    };

    static HWY_INLINE std::size_t lanes() { return hn::Lanes(Tag()); }
    static int lane_bits() { return std::countr_zero(lanes()); }
    [[nodiscard]] int leaf_bits() const { return std::min(table_bits_, 9); }

    // Where a row starts. The gaps keep the eight rows of a step from competing for one set of the cache.
    static HWY_INLINE std::size_t place(std::size_t row) {
        return lanes() * (row + 2 * (row >> 6U) + 2 * (row >> 12U));
    }

    HWY_INLINE void add_terms(const std::vector<Term>& terms, Word block, Lane* table) const {
        const Tag tag;
        for (const Term& term : terms) {
            const Vector cost = hn::Set(tag, term.costs[__builtin_popcountll(term.high & block) & 1]);
            const Vector negate = hn::Load(tag, lane_signs_.data() + term.signs);
            Lane* entry = table + term.place;
            hn::Store(hn::Add(hn::Load(tag, entry), hn::Sub(hn::Xor(cost, negate), negate)), tag, entry);
        }
    }

    static HWY_INLINE void butterfly(Vector& left, Vector& right) {
        const Vector sum = hn::Add(left, right);
        right = hn::Sub(left, right);
        left = sum;
    }

    // Loads eight vectors, makes two steps of their transform and passes them to `finish` for the third.
    template <class Finish>
    static HWY_INLINE void two_steps(const Lane* from, std::size_t stride, Finish& finish) {
        const Tag tag;
        Vector v0 = hn::Load(tag, from), v1 = hn::Load(tag, from + stride);
        Vector v2 = hn::Load(tag, from + 2 * stride), v3 = hn::Load(tag, from + 3 * stride);
        Vector v4 = hn::Load(tag, from + 4 * stride), v5 = hn::Load(tag, from + 5 * stride);
        Vector v6 = hn::Load(tag, from + 6 * stride), v7 = hn::Load(tag, from + 7 * stride);
        butterfly(v0, v1), butterfly(v2, v3), butterfly(v4, v5), butterfly(v6, v7);
        butterfly(v0, v2), butterfly(v1, v3), butterfly(v4, v6), butterfly(v5, v7);
        finish(v0, v1, v2, v3, v4, v5, v6, v7);
    }

    struct StoreAll {
        Lane* to;
        std::size_t stride;

        HWY_INLINE void store(std::size_t index, Vector left, Vector right) const {
            hn::Store(hn::Add(left, right), Tag(), to + index * stride);
            hn::Store(hn::Sub(left, right), Tag(), to + (index + 4) * stride);
        }
        HWY_INLINE void operator()(Vector v0, Vector v1, Vector v2, Vector v3, Vector v4, Vector v5, Vector v6,
                                   Vector v7) const {
            store(0, v0, v4), store(1, v1, v5), store(2, v2, v6), store(3, v3, v7);
        }
    };

    struct AnyAbove {
        Lane bar;
        bool found = false;

        static HWY_INLINE Vector higher(Vector left, Vector right) { return hn::Add(left, hn::Abs(right)); }
        HWY_INLINE void operator()(Vector v0, Vector v1, Vector v2, Vector v3, Vector v4, Vector v5, Vector v6,
                                   Vector v7) {
            const Vector highest =
                hn::Max(hn::Max(higher(v0, v4), higher(v1, v5)), hn::Max(higher(v2, v6), higher(v3, v7)));
            found = !hn::AllFalse(Tag(), hn::Gt(highest, hn::Set(Tag(), bar)));
        }
    };

    static HWY_INLINE void combine(const Lane* from, std::size_t from_stride, Lane* to, std::size_t to_stride) {
        const StoreAll store{to, to_stride};
        two_steps(from, from_stride, store);
    }

    // The steps for three bits of the row's number from `bit` up, on 2^size_bits rows.
    static HWY_INLINE void pass(Lane* table, int bit, int size_bits) {
        const std::size_t rows = std::size_t{1} << bit;
        const std::size_t stride = place(rows);
        for (std::size_t first = 0; first < std::size_t{1} << size_bits; first += 8 * rows) {
            Lane* group = table + place(first);
            for (std::size_t row = 0; row < rows; ++row)
                combine(group + place(row), stride, group + place(row), stride);
        }
    }

    // The last pass stores nothing: it only finds the next row whose eight results are not all at or below the bar.
    static HWY_NOINLINE std::size_t next_light(const Lane* table, std::size_t row, std::size_t rows, Lane bar) {
        for (AnyAbove any{bar}; row < rows; ++row) {
            two_steps(table + place(row), place(rows), any);
            if (any.found) break;
        }
        return row;
    }

    // Appends the light choices among eight vectors, and returns their highest sum.
    Lane collect(const Lane* sums, Vector above, Word first, std::vector<Weighed>& light) const {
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
    int task_bits_;
    int table_bits_ = 3;
    std::int64_t total_ = 0;
    // No sum, whole or partial, lies further from 0.
    std::int64_t reach_ = 0;
    std::vector<std::vector<Term>> leaves_;
    alignas(64) std::array<Lane, most_lanes * most_lanes> lane_signs_{};
};

std::unique_ptr<Transform> make_transform(const Tally& tally, int task_bits, std::uint64_t bytes) {
    const std::int64_t reach = tally.ceiling() - tally.floor();
    if (reach <= std::numeric_limits<std::int16_t>::max())
        return std::make_unique<BlockTransform<std::int16_t>>(tally, task_bits, bytes);
    if (reach <= std::numeric_limits<std::int32_t>::max())
        return std::make_unique<BlockTransform<std::int32_t>>(tally, task_bits, bytes);
    return std::make_unique<BlockTransform<std::int64_t>>(tally, task_bits, bytes);
}

}  // namespace fewest::gf2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::gf2 {

std::unique_ptr<Transform> make_transform(const Tally& tally, int task_bits, std::uint64_t bytes) {
    return FEWEST_BEST_VERSION(make_transform)(tally, task_bits, bytes);
}

}  // namespace fewest::gf2
#endif
