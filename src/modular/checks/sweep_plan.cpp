#include "modular/checks/sweep_plan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/random.hpp"

namespace fewest::modular {
namespace {

// A step on 2^26 states takes a few hundredths of a second, and a sweep of them some gigabytes.
constexpr std::size_t most_open = 26;
constexpr int fewest_bits = 3;

// Takes all positions of one check after another: of the open check that opens the fewest others, and the oldest.
class GreedyOrder {
public:
    GreedyOrder(const gf2::Incidence& checks, const gf2::Incidence& positions)
        : checks_(&checks),
          positions_(&positions),
          taken_(checks.unknowns()),
          met_(checks.equations()),
          seen_(met_.size()) {}

    bool run(std::uint32_t start, gf2::Allowance& allowance) {
        for (std::uint32_t next = 0; order.size() < taken_.size();) {
            while (taken_[next]) ++next;
            if (open_.empty() && !take(order.empty() ? start : next)) return false;
            std::pair<std::size_t, std::size_t> fewest{met_.size(), 0};
            for (std::size_t index = 0; index < open_.size(); ++index) {
                allowance.spend(8 * (*positions_)[open_[index]].size());
                fewest = std::min(fewest, {opened_by(open_[index]), index});
            }
            if (!open_.empty() && !take_all(open_[fewest.second])) return false;
        }
        return true;
    }

    std::vector<std::uint32_t> order;
    // The number of checks that are open at each position.
    std::vector<int> widths;

private:
    std::size_t opened_by(std::uint32_t check) {
        std::size_t count = 0;
        ++stamp_;
        for (const std::uint32_t position : (*positions_)[check]) {
            if (taken_[position]) continue;
            for (const std::uint32_t other : (*checks_)[position]) {
                count += met_[other] == 0 && std::exchange(seen_[other], stamp_) != stamp_ ? 1 : 0;
            }
        }
        return count;
    }

    // Those that open nothing go first.
    bool take_all(std::uint32_t check) {
        for (const bool any : {false, true}) {
            for (const std::uint32_t position : (*positions_)[check]) {
                const auto own = (*checks_)[position];
                const bool opens =
                    std::any_of(own.begin(), own.end(), [&](std::uint32_t other) { return met_[other] == 0; });
                if (!taken_[position] && (any || !opens) && !take(position)) return false;
            }
        }
        return true;
    }

    bool take(std::uint32_t position) {
        taken_[position] = true;
        order.push_back(position);
        for (const std::uint32_t check : (*checks_)[position]) {
            if (met_[check]++ == 0) open_.push_back(check);
        }
        widths.push_back(static_cast<int>(open_.size()));
        std::erase_if(open_, [&](std::uint32_t check) { return met_[check] == (*positions_)[check].size(); });
        return widths.back() <= static_cast<int>(most_open);
    }

    const gf2::Incidence* checks_;
    const gf2::Incidence* positions_;
    std::vector<bool> taken_;
    std::vector<std::uint32_t> met_;
    std::vector<std::uint32_t> open_;
    std::vector<std::uint32_t> seen_;
    std::uint32_t stamp_ = 0;
};

// The table grows up to its widest step and shrinks from there, since it costs a pass to shrink.
SweepPlan plan_of(const GreedyOrder& greedy, const gf2::Incidence& checks, const gf2::Incidence& positions) {
    std::vector<int> needed(greedy.order.size() + 1, fewest_bits);
    for (std::size_t turn = greedy.order.size(); turn-- > 0;)
        needed[turn] = std::max(needed[turn + 1], greedy.widths[turn]);
    SweepPlan plan;
    constexpr std::uint32_t none = ~0U;
    std::vector<std::uint32_t> holders(fewest_bits, none);
    const auto bit_of = [&](std::uint32_t check) {
        return static_cast<std::size_t>(std::find(holders.begin(), holders.end(), check) - holders.begin());
    };
    std::vector<std::uint32_t> met(checks.equations());
    for (std::size_t turn = 0; turn < greedy.order.size(); ++turn) {
        SweepPlan::Step& step = plan.steps.emplace_back(SweepPlan::Step{greedy.order[turn]});
        for (const std::uint32_t check : checks[step.position]) {
            if (met[check]++ == 0 && bit_of(none) == holders.size()) holders.push_back(none);
            if (met[check] == 1) holders[bit_of(none)] = check;
            step.flips |= 1U << bit_of(check);
            if (met[check] == positions[check].size()) step.closed |= 1U << bit_of(check);
        }
        for (std::uint32_t rest = step.closed; rest != 0; rest &= rest - 1) holders[std::countr_zero(rest)] = none;
        step.bits = static_cast<int>(holders.size());
        plan.entries += std::ldexp(1, step.bits);
        for (; std::ssize(holders) > needed[turn + 1]; holders.pop_back()) {
            step.moves_of_top.push_back(holders.back() == none ? holders.size() - 1 : bit_of(none));
            holders[step.moves_of_top.back()] = holders.back();
        }
    }
    return plan;
}

}  // namespace

std::unique_ptr<SweepPlan> plan_sweep(const gf2::Incidence& checks, gf2::Allowance allowance) {
    const gf2::Incidence positions = checks.transposed();
    // A position in few checks tends to lie in a corner, where a sweep starts best.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> starts;
    starts.reserve(checks.unknowns());
    Random random(1);
    for (std::uint32_t position = 0; position < checks.unknowns(); ++position) {
        starts.emplace_back(std::uint64_t{checks[position].size()} << 32U | random.next() >> 32U, position);
    }
    std::sort(starts.begin(), starts.end());
    starts.resize(std::min(starts.size(), std::clamp<std::size_t>((1U << 17U) / (checks.entries() + 1), 2, 32)));

    std::unique_ptr<SweepPlan> best;
    for (std::size_t tries = 0; tries < starts.size(); ++tries) {
        // Past a few, another try would take longer than the sweep.
        if (best && tries >= 3 && best->entries < 64.0 * static_cast<double>(tries * checks.entries())) break;
        GreedyOrder greedy(checks, positions);
        if (!greedy.run(starts[tries].second, allowance)) continue;
        SweepPlan plan = plan_of(greedy, checks, positions);
        if (!best || plan.entries < best->entries) best = std::make_unique<SweepPlan>(std::move(plan));
    }
    return best;
}

}  // namespace fewest::modular
