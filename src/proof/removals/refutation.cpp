#include "proof/removals/refutation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/ensure.hpp"
#include "graph/pricing/cuts.hpp"
#include "proof/removals/derived_rows.hpp"
#include "proof/removals/prices.hpp"

namespace fewest::proof {
namespace {

using graph::Fate;

class Refuter {
public:
    Refuter(const RemovalsModel& model, std::span<const int> pieces, const graph::Graph& graph, graph::Program& program,
            std::int64_t target, Log& log, Budget& budget)
        : graph_(graph),
          program_(program),
          log_(log),
          budget_(budget),
          target_(target),
          weights_(weights_of(model, pieces, program)),
          pricer_(weights_, target, budget),
          derived_(model, pieces, graph, program, log) {}

    RowId run() {
        const auto kept_pieces = [&](bool negated) {
            for (int piece = 0; piece < graph_.size(); ++piece) {
                log_.text() << ' ' << weights_[piece] << ' ' << Literal{derived_.name(piece), !negated};
            }
        };
        guard_ =
            log_.define_guard(kept_pieces, std::accumulate(weights_.begin(), weights_.end(), std::int64_t{0}), target_);
        Node root = tightened_root();
        row_ids_.assign(program_.rows.size(), no_row);
        return log_.bound_from(guard_, refute(std::move(root)));
    }

private:
    static constexpr int root_sweeps = 2000;
    static constexpr int sweeps_after_cuts = 300;
    static constexpr int node_sweeps = 100;
    // Each level takes a frame of the stack.
    static constexpr std::size_t deepest = 1000;

    static std::vector<std::int64_t> weights_of(const RemovalsModel& model, std::span<const int> pieces,
                                                const graph::Program& program) {
        std::vector<std::int64_t> weights(program.names.size(), 0);
        std::transform(pieces.begin(), pieces.end(), weights.begin(), [&](int piece) { return model.weights[piece]; });
        return weights;
    }

    // The program's own values and prices carry over from one round of cuts to the next.
    [[nodiscard]] Node whole_program() const {
        Node node;
        node.fates.assign(weights_.size(), Fate::open);
        node.open.resize(weights_.size());
        std::iota(node.open.begin(), node.open.end(), 0);
        node.values.assign(program_.values.begin(), program_.values.end());
        node.members = program_.members;
        for (const graph::Row& row : program_.rows) {
            const auto origin = static_cast<int>(node.rows.size());
            node.rows.push_back({origin, row.begin, row.end, row.limit, row.gate, row.is_equation, row.price});
        }
        return node;
    }

    Node tightened_root() {
        Node root = whole_program();
        double surplus = pricer_.improve(root, root_sweeps, false);
        if (pricer_.round(root).slack < 0) return root;
        graph::CutFinder cuts(graph_, program_);
        // A large graph gets more tries, since branching multiplies its scattered gaps.
        for (int weak_rounds = 0; weak_rounds < std::clamp(graph_.size() / 100, 2, 20);) {
            std::copy(root.values.begin(), root.values.end(), program_.values.begin());
            for (const Node::Row& row : root.rows) program_.rows[row.origin].price = static_cast<float>(row.price);
            cuts.drop_idle_rows();
            const int cliques = cuts.add_cliques(budget_.meter());
            const int added = cliques + cuts.add_odd_cycles(budget_.meter());
            root = whole_program();
            const double before = std::exchange(surplus, pricer_.improve(root, sweeps_after_cuts, false));
            if (added == 0 || pricer_.round(root).slack < 0) break;
            if (!(before - surplus > 0.02 * (std::abs(before) + 1))) ++weak_rounds;
        }
        return root;
    }

    // The clause against the guard and the decisions, which hold in `node`.
    RowId refute(Node node) {
        if (decisions_.size() > deepest) throw Obstacle("its search would go too deep");
        budget_.afford(8.0 * static_cast<double>(decisions_.size()) *
                       static_cast<double>(node.extent() + 2 * std::ssize(weights_)));
        std::vector<RowId> used;
        while (restrict(node)) {
            ensure(node.taken < target_, "a better solution than the minimum that it was to certify");
            pricer_.improve(node, node_sweeps, true);
            const Pricing pricing = pricer_.round(node);
            if (pricing.slack < 0 || settle_by_profit(node, pricing)) {
                used.push_back(write_pricing(node, pricing));
                if (pricing.slack < 0) break;
                continue;
            }
            const int variable = choose_variable(node);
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
        for (std::size_t index = 0; index < node.rows.size(); ++index) {
            const int origin = node.rows[index].origin;
            if (pricing.prices[index] <= 0 || row_ids_[origin] != no_row) continue;
            row_ids_[origin] = derived_.at_most(program_.rows[origin]);
        }
        log_.text() << "pol";
        Sum sum(log_.text());
        for (std::size_t index = 0; index < node.rows.size(); ++index) {
            const int origin = node.rows[index].origin;
            const std::int64_t price = pricing.prices[index];
            if (price != 0)
                sum.add(price > 0 ? row_ids_[origin] : derived_.at_least(program_.rows[origin]), std::abs(price));
        }
        sum.add(guard_.reached, pricing.unit);
        sum.close();
        return log_.end_step();
    }

    // Both branches should move the relaxation: a value near one half, in rows whose other members hold much.
    // A gate counts for more, since each of its branches settles a whole side of a line.
    [[nodiscard]] int choose_variable(const Node& node) const {
        std::vector<double> rivalry(weights_.size(), 0);
        for (const Node::Row& row : node.rows) {
            if (row.gate != graph::no_gate || row.limit == 0) continue;
            double fill = 0;
            for (const int member : node.members_of(row)) fill += node.values[member];
            for (const int member : node.members_of(row)) rivalry[member] += (fill - node.values[member]) / row.limit;
        }
        const auto score = [&](int variable) {
            const double value = node.values[variable];
            return (variable < graph_.size() ? 1 : 4) * value * ((1 - value) * rivalry[variable] + 1e-3);
        };
        return *std::max_element(node.open.begin(), node.open.end(), [&](int a, int b) { return score(a) < score(b); });
    }

    // Draws the consequences of the open variables that have been given a fate. False if they contradict.
    bool propagate(Node& node) const {
        bool is_possible = true;
        const auto evict = [&](int piece) {
            is_possible = is_possible && node.fates[piece] != Fate::in;
            node.fates[piece] = Fate::out;
        };
        for (const int variable : node.open) {
            const Fate fate = node.fates[variable];
            if (variable < graph_.size()) {
                if (fate == Fate::in) graph_.for_each_neighbour(variable, evict);
            } else if (fate != Fate::open) {
                const int line = program_.names[variable] - graph_.size();
                for (const int piece : fate == Fate::in ? graph_.bystanders(line) : graph_.holders(line)) evict(piece);
            }
        }
        for (const Node::Row& row : node.rows) {
            if (row.gate == graph::no_gate || node.fates[row.gate] != Fate::open) continue;
            Fate fate = Fate::out;
            for (const int holder : node.members_of(row)) {
                if (fate != Fate::in && node.fates[holder] != Fate::out) fate = node.fates[holder];
            }
            node.fates[row.gate] = fate;
        }
        return is_possible;
    }

    // Takes the settled variables out of the node, and the rows that can no longer be overfilled.
    bool restrict(Node& node) const {
        if (!propagate(node)) return false;
        for (const int variable : node.open) node.taken += node.fates[variable] == Fate::in ? weights_[variable] : 0;
        std::erase_if(node.open, [&](int variable) { return node.fates[variable] != Fate::open; });
        std::size_t rows = 0;
        int end = 0;
        for (Node::Row row : node.rows) {
            const auto members = node.members_of(row);
            row.begin = end;
            for (const int member : members) {
                row.limit -= static_cast<int>(node.fates[member] == Fate::in);
                if (node.fates[member] == Fate::open) node.members[end++] = member;
            }
            row.end = end;
            if (row.gate != graph::no_gate && node.fates[row.gate] != Fate::open) {
                row.limit += static_cast<int>(node.fates[row.gate] == Fate::in);
                row.gate = graph::no_gate;
            }
            const int length = row.end - row.begin;
            if (row.is_equation && length < row.limit) return false;
            if (row.is_equation ? length == 0 : length <= row.limit) {
                end = row.begin;
            } else {
                node.rows[rows++] = row;
            }
        }
        node.rows.resize(rows);
        node.members.resize(end);
        return true;
    }

    const graph::Graph& graph_;
    graph::Program& program_;
    Log& log_;
    Budget& budget_;
    std::int64_t target_;
    std::vector<std::int64_t> weights_;
    Pricer pricer_;
    DerivedRows derived_;
    Guard guard_{};
    std::vector<RowId> row_ids_;
    std::vector<int> decisions_;
};

}  // namespace

RowId bound_by_search(const RemovalsModel& model, std::span<const int> pieces, const graph::Graph& graph,
                      std::int64_t heaviest, Log& log, Budget& budget) {
    budget.afford(64.0 * static_cast<double>(graph.extent()));
    graph::Program program = graph::program_of(graph, budget.meter());
    budget.spend(0);
    return Refuter(model, pieces, graph, program, heaviest + 1, log, budget).run();
}

}  // namespace fewest::proof
