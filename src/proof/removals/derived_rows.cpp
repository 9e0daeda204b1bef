#include "proof/removals/derived_rows.hpp"

#include <algorithm>
#include <bit>

#include "core/ensure.hpp"

namespace fewest::proof {

using graph::Word;

DerivedRows::DerivedRows(const RemovalsModel& model, std::span<const int> pieces, const graph::Graph& graph,
                         const graph::Program& program, Log& log)
    : model_(&model), pieces_(pieces), graph_(&graph), program_(&program), log_(&log) {
    gates_.resize(program.names.size() - pieces.size());
    for (const graph::Row& row : program.rows) {
        if (row.gate != graph::no_gate) define_gate(row);
    }
}

Text& operator<<(Text& text, DerivedRows::Name name) {
    const DerivedRows& rows = *name.rows;
    if (rows.is_gate(name.variable)) return text << rows.gate_of(name.variable).name;
    return text << rows.model_->name(rows.pieces_[name.variable]);
}

std::span<const int> DerivedRows::bystanders_of(int gate) const {
    return graph_->bystanders(program_->names[gate] - graph_->size());
}

void DerivedRows::define_gate(const graph::Row& row) {
    const auto holders = program_->members_of(row);
    clique({holders.begin(), holders.end()});
    Text& text = log_->text();
    Gate& gate = gates_[row.gate - pieces_.size()];
    gate.name = log_->fresh_name('y');
    text << "red 1 ~" << gate.name;
    for (const int holder : holders) text << " 1 " << name(holder);
    text << " >= 1 : " << gate.name << " -> 0";
    gate.some_holder = log_->end_step();
    text << "red 1 " << gate.name;
    for (const int holder : holders) text << " 1 ~" << name(holder);
    text << " >= " << holders.size() << " : " << gate.name << " -> 1";
    gate.no_more_holders = log_->end_step();
    // Without these, an open gate would not evict the bystanders by propagation.
    for (const int bystander : bystanders_of(row.gate)) pair(row.gate, bystander);
}

RowId DerivedRows::at_most(const graph::Row& row) {
    if (row.gate != graph::no_gate) return gate_of(row.gate).no_more_holders;
    const auto members = program_->members_of(row);
    if (row.limit == 1) return clique({members.begin(), members.end()});
    Cut cut = cut_on(members);
    return limit(cut, graph::lowest_bits(static_cast<int>(members.size())), row.limit);
}

RowId DerivedRows::pair(int first, int second) {
    const bool are_pieces = !is_gate(first) && !is_gate(second);
    const RowId stated = are_pieces ? model_->pair_row(pieces_[first], pieces_[second]) : no_row;
    if (stated != no_row) return stated;
    RowId& row = cliques_[{std::min(first, second), std::max(first, second)}];
    if (row == no_row) {
        log_->text() << "rup 1 ~" << name(first) << " 1 ~" << name(second) << " >= 1";
        row = log_->end_step();
    }
    return row;
}

// A clique of i grows by one: i - 1 times its row, and the i new pairs, divided by i.
RowId DerivedRows::clique(std::vector<int> variables) {
    if (variables.size() == 2) return pair(variables[0], variables[1]);
    std::sort(variables.begin(), variables.end());
    RowId& row = cliques_[variables];
    if (row == no_row) row = clique_on_a_line(variables);
    if (row != no_row) return row;

    std::vector<RowId> pairs;
    for (std::size_t size = 1; size < variables.size(); ++size) {
        for (std::size_t other = 0; other < size; ++other) pairs.push_back(pair(variables[other], variables[size]));
    }
    Text& text = log_->text();
    auto next = pairs.begin();
    text << "pol " << *next++;
    for (std::size_t size = 2; size < variables.size(); ++size) {
        if (size > 2) text << ' ' << size - 1 << " *";
        for (std::size_t other = 0; other < size; ++other) text << ' ' << *next++ << " +";
        text << ' ' << size << " d";
    }
    return row = log_->end_step();
}

// Holders of one line, with at most one bystander: the line's row without the other pieces, divided.
RowId DerivedRows::clique_on_a_line(const std::vector<int>& variables) {
    if (is_gate(variables.back())) return no_row;
    const graph::Graph& whole = model_->graph;
    graph::Vertices members;
    for (const int variable : variables) members.push_back(pieces_[variable]);
    std::sort(members.begin(), members.end());
    const auto count_on = [&](int side) {
        return std::count_if(members.begin(), members.end(), [&](int piece) {
            const auto sides = whole.sides_of(piece);
            return std::find(sides.begin(), sides.end(), side) != sides.end();
        });
    };
    for (const int side : whole.sides_of(members.front())) {
        const int line = side / 2;
        const auto bystanders = count_on(2 * line + 1);
        if (bystanders > 1 || count_on(2 * line) + bystanders < std::ssize(members)) continue;
        Text& text = log_->text();
        text << "pol " << model_->line_row(line);
        for (const auto pieces : {whole.holders(line), whole.bystanders(line)}) {
            for (const int piece : pieces) {
                if (!std::binary_search(members.begin(), members.end(), piece))
                    text << ' ' << model_->name(piece) << " w";
            }
        }
        text << ' ' << model_->holder_factor(line) << " d";
        return log_->end_step();
    }
    return no_row;
}

DerivedRows::Cut DerivedRows::cut_on(std::span<const int> variables) const {
    ensure(std::ssize(variables) <= graph::word_bits, "a cut too large for its certificate");
    Cut cut{variables};
    for (int place = 0; place < std::ssize(variables); ++place) {
        const auto join = [&](int variable) {
            const auto other =
                static_cast<int>(std::find(variables.begin(), variables.end(), variable) - variables.begin());
            if (other == std::ssize(variables)) return;
            cut.conflicts[place] |= graph::bit(other);
            cut.conflicts[other] |= graph::bit(place);
        };
        if (is_gate(variables[place])) {
            for (const int bystander : bystanders_of(variables[place])) join(bystander);
        } else {
            graph_->for_each_neighbour(variables[place], join);
        }
    }
    return cut;
}

// The row that at most `most` of the subset are 1. For a variable with d neighbours in it, that is d - 1 times the row
// without the variable, the row for one less without the neighbours too, and the d pairs, divided by d.
RowId DerivedRows::limit(Cut& cut, Word subset, int most) {
    ensure(most >= 0, "a false cut");
    if (subset == 0) return no_row;
    RowId& row = cut.known[{subset, most}];
    if (row == no_row) row = limit_by_cover(cut, subset, most);
    if (row != no_row) return row;

    int chosen = std::countr_zero(subset);
    const auto around = [&](int place) { return cut.conflicts[place] & subset; };
    graph::for_each_bit(subset, [&](int place) {
        if (std::popcount(around(place)) > std::popcount(around(chosen))) chosen = place;
    });
    const int degree = std::popcount(around(chosen));
    const Word rest = subset & ~graph::bit(chosen);
    const RowId without = degree > 1 ? limit(cut, rest, most) : no_row;
    std::vector<RowId> terms{limit(cut, rest & ~around(chosen), most - 1)};
    graph::for_each_bit(around(chosen),
                        [&](int place) { terms.push_back(pair(cut.variables[chosen], cut.variables[place])); });
    log_->text() << "pol";
    Sum sum(log_->text());
    if (without != no_row) sum.add(without, degree - 1);
    for (const RowId term : terms) {
        if (term != no_row) sum.add(term);
    }
    sum.close();
    log_->text() << ' ' << degree << " d";
    return row = log_->end_step();
}

RowId DerivedRows::limit_by_cover(const Cut& cut, Word subset, int most) {
    std::vector<std::vector<int>> cover;
    while (subset != 0) {
        if (std::ssize(cover) == most) return no_row;
        std::vector<int>& members = cover.emplace_back();
        // The variable with the fewest neighbours has the least choice, so it goes first.
        for (Word joinable = subset; joinable != 0;) {
            int next = std::countr_zero(joinable);
            const auto degree = [&](int place) { return std::popcount(cut.conflicts[place] & subset); };
            graph::for_each_bit(joinable, [&](int place) { next = degree(place) < degree(next) ? place : next; });
            members.push_back(cut.variables[next]);
            joinable &= cut.conflicts[next];
            subset &= ~graph::bit(next);
        }
    }
    std::vector<RowId> rows(cover.size());
    std::transform(cover.begin(), cover.end(), rows.begin(),
                   [&](const std::vector<int>& members) { return members.size() > 1 ? clique(members) : no_row; });
    log_->text() << "pol";
    Sum sum(log_->text());
    for (std::size_t part = 0; part < cover.size(); ++part) {
        rows[part] == no_row ? sum.add(Literal{name(cover[part].front()), false}) : sum.add(rows[part]);
    }
    sum.close();
    return log_->end_step();
}

}  // namespace fewest::proof
