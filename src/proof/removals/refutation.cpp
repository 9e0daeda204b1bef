#include "proof/removals/refutation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "core/ensure.hpp"
#include "graph/pricing/cuts.hpp"
#include "proof/removals/derived_rows.hpp"
#include "proof/removals/prices.hpp"

namespace fewest::proof {
namespace {

using graph::Fate;

class Refuter {
public:
    Refuter(Component& component, DerivedRows& derived, std::int64_t target, Log& log, Budget& budget)
        : component_(component),
          derived_(derived),
          log_(log),
          budget_(budget),
          target_(target),
          first_cut_(static_cast<int>(component.program.rows.size())),
          pricer_(component.weights, target, budget) {}

    RowId run() {
        const std::vector<std::int64_t>& weights = component_.weights;
        const auto kept_pieces = [&](bool negated) {
            for (int piece = 0; piece < component_.graph.size(); ++piece) {
                log_.text() << ' ' << weights[piece] << ' ' << Literal{derived_.name(piece), !negated};
            }
        };
        guard_ =
            log_.define_guard(kept_pieces, std::accumulate(weights.begin(), weights.end(), std::int64_t{0}), target_);
        return log_.bound_from(guard_, refute(tightened_root()));
    }

private:
    static constexpr int root_sweeps = 2000;
    static constexpr int sweeps_after_cuts = 300;
    static constexpr int node_sweeps = 100;
    static constexpr int cut_rounds_in_a_node = 2;
    // Below this, branching is cheaper than looking for new cuts.
    static constexpr std::size_t fewest_open_for_cuts = 200;
    // Each level takes a frame of the stack.
    static constexpr std::size_t deepest = 1000;

    [[nodiscard]] bool is_refuted(const Node& node) const { return pricer_.round(node).slack < 0; }

    Node tightened_root() {
        Node root = root_of(component_);
        double surplus = pricer_.improve(root, root_sweeps, false);
        // A large graph gets more tries, since branching multiplies its scattered gaps.
        for (int weak_rounds = 0; weak_rounds < std::clamp(component_.graph.size() / 100, 2, 8);) {
            if (is_refuted(root) || !add_cuts(root, true)) break;
            const double before = std::exchange(surplus, pricer_.improve(root, sweeps_after_cuts, false));
            if (!(before - surplus > 0.02 * (std::abs(before) + 1))) ++weak_rounds;
        }
        return root;
    }

    // Every cut holds everywhere, so all stay in the program. A node trades its idle ones for those that it overfills.
    bool add_cuts(Node& node, bool seeks_new) {
        graph::Program& program = component_.program;
        for (int variable = 0; variable < program.variables(); ++variable) {
            const Fate fate = node.fates[variable];
            program.values[variable] = fate == Fate::open ? static_cast<float>(node.values[variable])
                                       : fate == Fate::in ? 1
                                                          : 0;
        }
        // Each node reads the whole list, so it must stay short.
        if (seeks_new && std::ssize(program.rows) < first_cut_ + 10 * program.variables()) {
            if (!cuts_) cuts_.emplace(component_.graph, program);
            if (decisions_.empty()) cuts_->add_cliques(budget_.meter());
            cuts_->add_odd_cycles(budget_.meter());
        }
        budget_.spend(program.extent());

        std::erase_if(node.rows, [&](const Node::Row& row) { return row.origin >= first_cut_ && row.price == 0; });
        std::vector<char> is_present(program.rows.size(), 0);
        for (const Node::Row& row : node.rows) is_present[row.origin] = 1;
        const std::size_t rows_before = node.rows.size();
        for (int origin = first_cut_; origin < std::ssize(program.rows); ++origin) {
            const graph::Row& row = program.rows[origin];
            double excess = -row.limit;
            for (const int member : program.members_of(row)) excess += program.values[member];
            if (is_present[origin] == 0 && excess > 0.04) add_row(component_, origin, node);
        }
        const bool has_grown = node.rows.size() > rows_before;
        restrict(component_, node);
        return has_grown;
    }

    Pricing price(Node& node) {
        for (int round = 0;; ++round) {
            pricer_.improve(node, node_sweeps, true);
            if (round == cut_rounds_in_a_node || is_refuted(node) ||
                !add_cuts(node, node.open.size() >= fewest_open_for_cuts)) {
                return pricer_.round(node);
            }
        }
    }

    // The clause against the guard and the decisions, which hold in `node`.
    RowId refute(Node node) {
        if (decisions_.size() > deepest) throw Obstacle("its search would go too deep");
        budget_.afford(8.0 * static_cast<double>(decisions_.size()) *
                       static_cast<double>(node.extent() + 2 * std::ssize(node.fates)));
        std::vector<RowId> used;
        while (restrict(component_, node)) {
            ensure(node.taken < target_, "a better solution than the minimum that it was to certify");
            const Pricing pricing = price(node);
            if (pricing.slack < 0 || settle_by_profit(node, pricing)) {
                used.push_back(write_pricing(node, pricing));
                if (pricing.slack < 0) break;
                continue;
            }
            const int variable = choose_variable(component_, node);
            Node child = node;
            child.fates[variable] = Fate::in;
            decisions_.push_back(variable);
            used.push_back(refute(std::move(child)));
            decisions_.pop_back();
            node.fates[variable] = Fate::out;
        }
        log_.text() << "rup 1 ~" << guard_.name;
        for (const int variable : decisions_) log_.text() << " 1 ~" << derived_.name(variable);
        log_.text() << " >= 1";
        const RowId clause = log_.end_step();
        log_.forget(used);
        return clause;
    }

    // A pricing is long, so it settles nothing unless it settles much.
    static bool settle_by_profit(Node& node, const Pricing& pricing) {
        const auto is_settled = [&](int variable) { return std::abs(pricing.profits[variable]) > pricing.slack; };
        std::size_t gain = 0;
        for (const int variable : node.open) gain += !is_settled(variable) ? 0 : pricing.profits[variable] > 0 ? 4 : 1;
        if (8 * gain < node.open.size()) return false;
        for (const int variable : node.open) {
            if (is_settled(variable)) node.fates[variable] = pricing.profits[variable] > 0 ? Fate::in : Fate::out;
        }
        return true;
    }

    RowId write_pricing(const Node& node, const Pricing& pricing) {
        row_ids_.resize(component_.program.rows.size(), no_row);
        for (std::size_t index = 0; index < node.rows.size(); ++index) {
            const int origin = node.rows[index].origin;
            if (pricing.prices[index] <= 0 || row_ids_[origin] != no_row) continue;
            row_ids_[origin] = derived_.at_most(component_.program.rows[origin]);
        }
        log_.text() << "pol";
        Sum sum(log_.text());
        for (std::size_t index = 0; index < node.rows.size(); ++index) {
            const int origin = node.rows[index].origin;
            const std::int64_t price = pricing.prices[index];
            if (price != 0)
                sum.add(price > 0 ? row_ids_[origin] : derived_.at_least(component_.program.rows[origin]),
                        std::abs(price));
        }
        sum.add(guard_.reached, pricing.unit);
        sum.close();
        return log_.end_step();
    }

    Component& component_;
    DerivedRows& derived_;
    Log& log_;
    Budget& budget_;
    std::int64_t target_;
    int first_cut_;
    Pricer pricer_;
    std::optional<graph::CutFinder> cuts_;
    Guard guard_{};
    /// For each row of the program, its number in the proof once it has one.
    std::vector<RowId> row_ids_;
    std::vector<int> decisions_;
};

}  // namespace

RowId bound_by_search(const RemovalsModel& model, std::span<const int> pieces, const graph::Graph& graph,
                      std::int64_t heaviest, Log& log, Budget& budget) {
    budget.afford(64.0 * static_cast<double>(graph.extent()));
    Component component{graph, graph::program_of(graph, budget.meter()), {}};
    budget.spend(0);
    for (const int piece : pieces) component.weights.push_back(model.weights[piece]);
    component.weights.resize(component.program.names.size(), 0);
    DerivedRows derived(model, pieces, graph, component.program, log);
    return Refuter(component, derived, heaviest + 1, log, budget).run();
}

}  // namespace fewest::proof
