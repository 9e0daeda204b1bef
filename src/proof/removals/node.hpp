// A node of the certificate's search. It settles only what the checker would settle by propagation.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/pricing/program.hpp"

namespace fewest::proof {

/// A component, and the rows that bound it. Vertex v is variable v, and a gate weighs 0.
struct Component {
    const graph::Graph& graph;
    graph::Program program;
    std::vector<std::int64_t> weights;
};

/// What is left of a program. Variables keep their numbers.
struct Node {
    struct Row {
        int origin;
        int begin;
        int end;
        int limit;
        int gate;
        bool is_equation;
        /// In units of the mean weight.
        double price;
    };

    std::vector<graph::Fate> fates;
    std::vector<int> open;
    /// For each variable, a point near the optimum of the relaxation.
    std::vector<double> values;
    std::vector<Row> rows;
    std::vector<int> members;
    /// The weight of the variables that are in.
    std::int64_t taken = 0;

    [[nodiscard]] std::span<const int> members_of(const Row& row) const noexcept {
        return {members.data() + row.begin, members.data() + row.end};
    }
    [[nodiscard]] std::int64_t extent() const noexcept {
        return std::ssize(open) + 4 * std::ssize(rows) + std::ssize(members);
    }
};

/// Adds a row of the program, at no price. `restrict` must follow if any of its variables is settled.
void add_row(const Component& component, int origin, Node& node);
[[nodiscard]] Node root_of(const Component& component);

/// Draws the consequences of the open variables that have been given a fate, and takes out all that is settled.
/// False if the fates contradict.
bool restrict(const Component& component, Node& node);

/// An open variable to branch on.
[[nodiscard]] int choose_variable(const Component& component, const Node& node);

}  // namespace fewest::proof
