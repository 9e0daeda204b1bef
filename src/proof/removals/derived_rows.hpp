// Derives the rows of a component's program from the model's, each when it is first needed.
// The search's code proposes them, but nothing is taken from it on trust: a false row would fail in the checker.
#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "graph/pricing/program.hpp"
#include "graph/word_search.hpp"
#include "proof/removals/model.hpp"

namespace fewest::proof {

class DerivedRows {
public:
    /// A piece of the model, or a gate.
    struct Name {
        const DerivedRows* rows;
        int variable;
    };

    /// Vertex i of `graph`, and variable i of `program`, is pieces[i] of the model. Defines the gates.
    DerivedRows(const RemovalsModel& model, std::span<const int> pieces, const graph::Graph& graph,
                const graph::Program& program, Log& log);

    [[nodiscard]] Name name(int variable) const { return {this, variable}; }
    friend Text& operator<<(Text& text, Name name);

    /// The inequality of a row of the program, and for a gate's equation also its converse.
    RowId at_most(const graph::Row& row);
    [[nodiscard]] RowId at_least(const graph::Row& row) const { return gate_of(row.gate).some_holder; }

private:
    struct Gate {
        FreshName name;
        RowId some_holder;
        RowId no_more_holders;
    };
    /// A cut's variables and their conflicts, with the rows derived for its subsets.
    struct Cut {
        std::span<const int> variables;
        graph::WordGraph conflicts{};
        std::map<std::pair<graph::Word, int>, RowId> known{};
    };

    [[nodiscard]] bool is_gate(int variable) const { return variable >= std::ssize(pieces_); }
    [[nodiscard]] const Gate& gate_of(int variable) const { return gates_[variable - pieces_.size()]; }
    [[nodiscard]] std::span<const int> bystanders_of(int gate) const;
    void define_gate(const graph::Row& row);

    RowId pair(int first, int second);
    RowId clique(std::vector<int> variables);
    RowId clique_on_a_line(const std::vector<int>& variables);
    [[nodiscard]] Cut cut_on(std::span<const int> variables) const;
    RowId limit(Cut& cut, graph::Word subset, int most);
    RowId limit_by_cover(const Cut& cut, graph::Word subset, int most);

    const RemovalsModel* model_;
    std::span<const int> pieces_;
    const graph::Graph* graph_;
    const graph::Program* program_;
    Log* log_;
    std::vector<Gate> gates_;
    /// By their variables, in rising order.
    std::map<std::vector<int>, RowId> cliques_;
};

}  // namespace fewest::proof
