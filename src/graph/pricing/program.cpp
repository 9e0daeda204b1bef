#include "graph/pricing/program.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace fewest::graph {
namespace {

// A gate, and the bystanders that have no row with it yet.
using Gated = std::pair<int, std::span<const int>>;

void add_line_row(const Graph& graph, int line, Program& program, std::vector<Gated>& gated) {
    const auto holders = graph.holders(line);
    const auto bystanders = graph.bystanders(line);
    if (bystanders.size() <= 1) {
        Vertices clique(holders.begin(), holders.end());
        clique.insert(clique.end(), bystanders.begin(), bystanders.end());
        program.add_row(clique);
        return;
    }
    int gate = holders.front();
    if (holders.size() > 1) {
        gate = program.variables();
        program.names.push_back(graph.size() + line);
        Row& definition = program.add_row(holders, 0);
        definition.gate = gate;
        definition.is_equation = true;
    }
    gated.emplace_back(gate, bystanders);
}

// The gates take turns, so that pricing a row need not wait for the one before it.
void add_bystander_rows(std::vector<Gated> gated, Program& program, Meter& meter) {
    while (!gated.empty() && !meter.spend(4 * std::ssize(gated))) {
        for (auto& [gate, bystanders] : gated) {
            program.add_row(std::array{gate, bystanders.front()});
            bystanders = bystanders.subspan(1);
        }
        std::erase_if(gated, [](const Gated& line) { return line.second.empty(); });
    }
}

// Grows each edge that no earlier clique has into a maximal clique.
void add_edge_rows(const Graph& graph, Program& program, Meter& meter) {
    std::vector<Vertices> rows_with(graph.size());
    Marks covered(graph.size());
    Marks adjacent(graph.size());
    Vertices clique;
    Vertices joinable;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const auto around = graph.edges[vertex];
        if (meter.spend(4 + 4 * std::ssize(around) * std::ssize(around))) return;
        covered.clear();
        for (const int row : std::exchange(rows_with[vertex], {})) {
            for (const int member : program.members_of(program.rows[row])) covered.add(member);
        }
        for (const int first : around) {
            if (first < vertex || covered.has(first)) continue;
            clique.assign(1, vertex);
            joinable.assign(around.begin(), around.end());
            for (int next = first;;) {
                clique.push_back(next);
                covered.add(next);
                adjacent.clear();
                for (const int neighbour : graph.edges[next]) adjacent.add(neighbour);
                std::erase_if(joinable, [&](int other) { return !adjacent.has(other); });
                if (joinable.empty()) break;
                const auto fresh = std::find_if(joinable.begin(), joinable.end(),
                                                [&](int other) { return other > vertex && !covered.has(other); });
                next = fresh == joinable.end() ? joinable.front() : *fresh;
            }
            for (const int member : clique) {
                if (member > vertex) rows_with[member].push_back(static_cast<int>(program.rows.size()));
            }
            program.add_row(clique);
        }
    }
}

}  // namespace

Row& Program::add_row(std::span<const int> row_members, int limit) {
    const int begin = static_cast<int>(members.size());
    members.insert(members.end(), row_members.begin(), row_members.end());
    return rows.emplace_back(Row{.begin = begin, .end = static_cast<int>(members.size()), .limit = limit});
}

Scale scale_of(const Graph& graph) {
    const auto mean = static_cast<int>(graph.total_worth() / std::max(graph.size(), 1));
    const int typical = std::max(mean, (graph.heaviest_weight() + 3) / 4);
    return {std::max<std::int64_t>(Scale().parts / typical, 1), typical};
}

Program program_of(const Graph& graph, Meter& meter) {
    Program program;
    program.graph = &graph;
    program.scale = scale_of(graph);
    program.vertices = graph.size();
    program.names = all_vertices(graph.size());
    std::vector<Gated> gated;
    for (int line = 0; line < graph.lines() && !meter.spend(std::ssize(graph.holders(line))); ++line) {
        add_line_row(graph, line, program, gated);
    }
    add_bystander_rows(std::move(gated), program, meter);
    add_edge_rows(graph, program, meter);
    program.values.assign(program.names.size(), 0);
    return program;
}

Restrictor::Restrictor(const Graph& graph) : graph_(&graph), blocked_(graph.size()) {}

bool Restrictor::restrict(const Program& parent, std::vector<Fate>& fates, Program& child) {
    if (!propagate(parent, fates)) return false;
    child.graph = parent.graph;
    child.scale = parent.scale;
    child.taken = parent.taken;
    child.held = parent.held;
    child.names.clear();
    child.values.clear();
    child.vertices = 0;
    index_.resize(parent.names.size());
    for (int variable = 0; variable < parent.variables(); ++variable) {
        const bool is_vertex = variable < parent.vertices;
        index_[variable] = child.variables();
        if (fates[variable] == Fate::open) {
            child.names.push_back(parent.names[variable]);
            child.values.push_back(parent.values[variable]);
            child.vertices += static_cast<int>(is_vertex);
        } else if (fates[variable] == Fate::in) {
            (is_vertex ? child.taken : child.held).push_back(parent.names[variable]);
        }
    }
    return copy_rows(parent, fates, child);
}

// Conflicts are read from the graph, so the rows serve only to bound and any of them may be dropped.
bool Restrictor::propagate(const Program& parent, std::vector<Fate>& fates) {
    blocked_.clear();
    for (int variable = 0; variable < parent.variables(); ++variable) {
        for_each_excluded(*graph_, parent.names[variable], fates[variable], [&](int vertex) { blocked_.add(vertex); });
    }
    for (int variable = 0; variable < parent.vertices; ++variable) {
        if (!blocked_.has(parent.names[variable])) continue;
        if (fates[variable] == Fate::in) return false;
        fates[variable] = Fate::out;
    }
    if (parent.variables() == parent.vertices) return true;
    for (const Row& row : parent.rows) {
        if (row.gate == no_gate || fates[row.gate] != Fate::open) continue;
        Fate fate = Fate::out;
        for (const int holder : parent.members_of(row)) {
            if (fate != Fate::in && fates[holder] != Fate::out) fate = fates[holder];
        }
        fates[row.gate] = fate;
    }
    return true;
}

bool Restrictor::copy_rows(const Program& parent, const std::vector<Fate>& fates, Program& child) const {
    child.rows.clear();
    child.members.resize(parent.members.size());
    int end = 0;
    for (const Row& old : parent.rows) {
        Row row = old;
        row.begin = end;
        for (const int member : parent.members_of(old)) {
            child.members[end] = index_[member];
            end += static_cast<int>(fates[member] == Fate::open);
            row.limit -= static_cast<int>(fates[member] == Fate::in);
        }
        row.end = end;
        if (old.gate != no_gate) {
            row.limit += static_cast<int>(fates[old.gate] == Fate::in);
            row.gate = fates[old.gate] == Fate::open ? index_[old.gate] : no_gate;
        }
        const int length = row.end - row.begin;
        if (row.gate == no_gate) {
            if (row.limit < 0 || (row.is_equation && length < row.limit)) return false;
            if (row.is_equation ? length == 0 : length <= row.limit) {
                end = row.begin;
                continue;
            }
        }
        child.rows.push_back(row);
    }
    child.members.resize(end);
    return true;
}

}  // namespace fewest::graph
