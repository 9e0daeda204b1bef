#include "graph/pricing/probes.hpp"

#include <algorithm>

#include "core/vectors.hpp"
#include "graph/pricing/price_step.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graph/pricing/probes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewest::graph::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, Probes::lanes> floats;
using Floats = hn::Vec<decltype(floats)>;

// The lanes from `first` that one vector holds.
struct Lanes {
    Probes::Variable* variables;
    std::size_t first;

    [[nodiscard]] HWY_INLINE Floats load(const Probes::ByLane& from) const { return hn::LoadU(floats, &from[first]); }
    HWY_INLINE void store(Floats vector, Probes::ByLane& to) const { hn::StoreU(vector, floats, &to[first]); }

    // Adds the members' positive pulls, and the mobility behind them, if the price rose by `step`.
    HWY_INLINE void add_fill(std::span<const int> members, Floats step, Floats& fill, Floats& mobility) const {
        for (const int member : members) {
            const Probes::Variable& variable = variables[member];
            const Floats own = load(variable.mobility);
            const Floats pull = hn::MulAdd(hn::Sub(load(variable.profit), step), own, load(variable.value));
            fill = hn::Add(fill, hn::ZeroIfNegative(pull));
            mobility = hn::Add(mobility, hn::IfThenElseZero(hn::Gt(pull, hn::Zero(floats)), own));
        }
    }

    HWY_INLINE Floats move_price(const Row& row, std::span<const int> members, Floats price) const {
        const Floats zero = hn::Zero(floats);
        Floats room = hn::Set(floats, static_cast<float>(row.limit));
        Floats gate_mobility = zero;
        if (row.gate != no_gate) {
            const Probes::Variable& gate = variables[row.gate];
            gate_mobility = load(gate.mobility);
            room = hn::Add(room, hn::ZeroIfNegative(hn::MulAdd(load(gate.profit), gate_mobility, load(gate.value))));
        }
        Floats excess = hn::Neg(room);
        Floats mobility = hn::Add(gate_mobility, hn::Set(floats, price_damping));
        add_fill(members, zero, excess, mobility);
        Floats step = hn::Div(excess, mobility);
        if (std::ssize(members) > longest_unchecked_row) {
            excess = hn::Neg(hn::MulAdd(step, gate_mobility, room));
            mobility = gate_mobility;
            add_fill(members, step, excess, mobility);
            const auto goes_too_far =
                hn::And(hn::Lt(step, zero), hn::And(hn::Gt(excess, zero), hn::Gt(mobility, zero)));
            step = hn::Add(step, hn::IfThenElseZero(goes_too_far, hn::Div(excess, mobility)));
        }
        if (std::ssize(members) <= longest_overshooting_row) step = hn::Mul(step, hn::Set(floats, Probes::overshoot));
        if (!row.is_equation) step = hn::Max(step, hn::Neg(price));
        for (const int member : members) store(hn::Sub(load(variables[member].profit), step), variables[member].profit);
        if (row.gate != no_gate) store(hn::Add(load(variables[row.gate].profit), step), variables[row.gate].profit);
        return hn::Add(price, step);
    }
};

}  // namespace

void improve_lanes(const Program& program, std::span<const int> rows, std::span<const Probes::Pair> pairs,
                   Probes::Variable* variables, Probes::ByLane* prices, Probes::ByLane& bounds) {
    const Floats zero = hn::Zero(floats);
    for (std::size_t first = 0; first < Probes::lanes; first += hn::Lanes(floats)) {
        const Lanes lanes{variables, first};
        Floats bound = lanes.load(bounds);
        for (const int index : rows) {
            const Row& row = program.rows[index];
            const Floats moved = lanes.move_price(row, program.members_of(row), lanes.load(prices[index]));
            lanes.store(moved, prices[index]);
            bound = hn::MulAdd(moved, hn::Set(floats, static_cast<float>(row.limit)), bound);
        }
        for (const Probes::Pair pair : pairs) {
            const Floats moved = lanes.move_price(Row(), pair.members, lanes.load(prices[pair.row]));
            lanes.store(moved, prices[pair.row]);
            bound = hn::Add(bound, moved);
        }
        for (Probes::Variable& variable : std::span(variables, program.names.size())) {
            const Floats profit = lanes.load(variable.profit);
            const Floats mobility = lanes.load(variable.mobility);
            const Floats value = lanes.load(variable.value);
            bound = hn::Add(bound,
                            hn::IfThenElse(hn::Gt(mobility, zero), hn::ZeroIfNegative(profit), hn::Mul(profit, value)));
            lanes.store(hn::Min(hn::ZeroIfNegative(hn::MulAdd(profit, mobility, value)), hn::Set(floats, 1)),
                        variable.value);
        }
        lanes.store(bound, bounds);
    }
}

}  // namespace fewest::graph::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::graph {

void Probes::start(const Program& program, std::span<const Fate> fates) {
    program_ = &program;
    const auto typical = static_cast<float>(program.scale.typical);
    taken_worth_ = static_cast<float>(program.graph->worth_of(program.taken)) / typical;
    const std::size_t count = program.names.size();
    scratch_.assign(2 * count, 0);
    float* const profits = scratch_.data();
    float* const rows_with = profits + count;
    prices_.resize(program.rows.size());
    pairs_.clear();
    other_rows_.clear();
    for (int index = 0; index < std::ssize(program.rows); ++index) {
        const Row& row = program.rows[index];
        prices_[index].fill(row.price);
        if (row.end - row.begin == 2 && row.limit == 1 && row.gate == no_gate && !row.is_equation) {
            pairs_.push_back({{program.members[row.begin], program.members[row.begin + 1]}, index});
        } else {
            other_rows_.push_back(index);
        }
        for (const int member : program.members_of(row)) {
            profits[member] -= row.price;
            rows_with[member] += 1;
        }
        if (row.gate != no_gate) profits[row.gate] += row.price;
    }
    variables_.resize(count);
    for (int index = 0; index < program.variables(); ++index) {
        const int weight = index < program.vertices ? program.graph->weight(program.names[index]) : 0;
        const bool is_open = fates[index] == Fate::open;
        variables_[index].value.fill(is_open ? program.values[index] : value_of(fates[index]));
        variables_[index].profit.fill(profits[index] + static_cast<float>(weight) / typical);
        variables_[index].mobility.fill(is_open ? haste * mobility_in(rows_with[index]) : 0);
    }
}

Probes::ByLane Probes::improve() {
    ByLane bounds;
    bounds.fill(taken_worth_);
    FEWEST_BEST_VERSION(improve_lanes)(*program_, other_rows_, pairs_, variables_.data(), prices_.data(), bounds);
    return bounds;
}

void Probes::copy_back(int lane, Program& program) const {
    for (std::size_t row = 0; row < prices_.size(); ++row) program.rows[row].price = prices_[row][lane];
    for (std::size_t index = 0; index < variables_.size(); ++index)
        program.values[index] = variables_[index].value[lane];
}

}  // namespace fewest::graph
#endif
