#include "proof/removals/node.hpp"

#include <algorithm>
#include <numeric>

namespace fewest::proof {

using graph::Fate;

namespace {

bool propagate(const Component& component, Node& node) {
    bool is_possible = true;
    const auto evict = [&](int piece) {
        is_possible = is_possible && node.fates[piece] != Fate::in;
        node.fates[piece] = Fate::out;
    };
    for (const int variable : node.open) {
        const Fate fate = node.fates[variable];
        if (variable < component.graph.size()) {
            if (fate == Fate::in) component.graph.for_each_neighbour(variable, evict);
        } else if (fate != Fate::open) {
            const int line = component.program.names[variable] - component.graph.size();
            for (const int piece : fate == Fate::in ? component.graph.bystanders(line) : component.graph.holders(line))
                evict(piece);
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

}  // namespace

void add_row(const Component& component, int origin, Node& node) {
    const graph::Row& row = component.program.rows[origin];
    const auto members = component.program.members_of(row);
    const auto begin = static_cast<int>(node.members.size());
    node.members.insert(node.members.end(), members.begin(), members.end());
    node.rows.push_back(
        {origin, begin, static_cast<int>(node.members.size()), row.limit, row.gate, row.is_equation, 0});
}

Node root_of(const Component& component) {
    Node node;
    node.fates.assign(component.weights.size(), Fate::open);
    node.values.assign(component.weights.size(), 0);
    node.open.resize(component.weights.size());
    std::iota(node.open.begin(), node.open.end(), 0);
    for (int origin = 0; origin < std::ssize(component.program.rows); ++origin) add_row(component, origin, node);
    return node;
}

bool restrict(const Component& component, Node& node) {
    if (!propagate(component, node)) return false;
    for (const int variable : node.open)
        node.taken += node.fates[variable] == Fate::in ? component.weights[variable] : 0;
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

// Both branches should move the relaxation: a value near one half, in rows whose other members hold much.
// A gate counts for more, since each of its branches settles a whole side of a line.
int choose_variable(const Component& component, const Node& node) {
    std::vector<double> rivalry(component.weights.size(), 0);
    for (const Node::Row& row : node.rows) {
        if (row.gate != graph::no_gate || row.limit == 0) continue;
        double fill = 0;
        for (const int member : node.members_of(row)) fill += node.values[member];
        for (const int member : node.members_of(row)) rivalry[member] += (fill - node.values[member]) / row.limit;
    }
    const auto score = [&](int variable) {
        const double value = node.values[variable];
        return (variable < component.graph.size() ? 1 : 4) * value * ((1 - value) * rivalry[variable] + 1e-3);
    };
    return *std::max_element(node.open.begin(), node.open.end(), [&](int a, int b) { return score(a) < score(b); });
}

}  // namespace fewest::proof
