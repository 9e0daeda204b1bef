// An independent set problem as a 0/1 program, with some of its variables already settled.
// Besides the vertices it has a gate for each line with bystanders: 1 if the set has a holder of that line.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace fewest::graph {

inline constexpr int no_gate = -1;

/// The sum of the members, less the gate if there is one, is at most `limit`.
struct Row {
    int begin = 0;
    int end = 0;
    int limit = 1;
    int gate = no_gate;
    /// The multiplier. It may be negative only in an equation.
    float price = 0;
    bool is_equation = false;
};

/// Relates whole weights to the prices of a relaxation, which are best near 1.
struct Scale {
    /// Bounds and profits count in so many parts of a weight: fine enough that rounding many prices loses little.
    std::int64_t parts = 1 << 23;
    /// The weight that a price of 1 stands for: about the mean, and at least a quarter of the heaviest.
    int typical = 1;

    /// What a price of 1 is in parts: from 2^22 to 2^23, or the typical weight if that is more.
    [[nodiscard]] std::int64_t price_unit() const noexcept { return parts * typical; }
};

Scale scale_of(const Graph& graph);

struct Program {
    const Graph* graph = nullptr;
    Scale scale;
    /// What each variable stands for: first vertices, then gates, as the graph's size plus the line.
    std::vector<int> names;
    int vertices = 0;
    /// A point near the optimum of the relaxation.
    std::vector<float> values;
    std::vector<Row> rows;
    std::vector<int> members;
    /// Vertices already in the set.
    Vertices taken;
    /// The names of the gates that are settled at 1.
    std::vector<int> held;

    [[nodiscard]] int variables() const noexcept { return static_cast<int>(names.size()); }
    [[nodiscard]] std::span<const int> open_vertices() const noexcept { return std::span(names).first(vertices); }
    [[nodiscard]] std::span<const int> members_of(const Row& row) const noexcept {
        return {members.data() + row.begin, members.data() + row.end};
    }
    /// The work of one pass over the program.
    [[nodiscard]] std::int64_t extent() const noexcept {
        return variables() + 4 * std::ssize(rows) + std::ssize(members);
    }
    [[nodiscard]] std::uint64_t bytes() const noexcept {
        return sizeof(Row) * rows.size() + sizeof(int) * (2 * names.size() + members.size() + taken.size());
    }
    Row& add_row(std::span<const int> row_members, int limit = 1);
};

/// Rows for all lines, and cliques that cover all edges. Vertex v is variable v.
/// The result means nothing once the meter has stopped.
Program program_of(const Graph& graph, Meter& meter);

enum class Fate : std::uint8_t { open, in, out };

/// Visits the vertices that cannot be in the set if the vertex or gate of this name has this fate.
template <class Visit>
void for_each_excluded(const Graph& graph, int name, Fate fate, Visit visit) {
    if (fate == Fate::open) return;
    if (const int line = name - graph.size(); line >= 0) {
        for (const int vertex : fate == Fate::in ? graph.bystanders(line) : graph.holders(line)) visit(vertex);
    } else if (fate == Fate::in) {
        graph.for_each_neighbour(name, visit);
    }
}

/// Settles variables and what follows from them.
class Restrictor {
public:
    explicit Restrictor(const Graph& graph);

    /// Writes to `child` what is left of `parent` under `fates`, which it adds to. False if they contradict.
    bool restrict(const Program& parent, std::vector<Fate>& fates, Program& child);

private:
    bool propagate(const Program& parent, std::vector<Fate>& fates);
    bool copy_rows(const Program& parent, const std::vector<Fate>& fates, Program& child) const;

    const Graph* graph_;
    Marks blocked_;
    std::vector<int> index_;
};

}  // namespace fewest::graph
