#include "graph/pricing/cuts.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "core/random.hpp"

namespace fewest::graph {
namespace {

constexpr float least_excess = 0.05F;
constexpr int largest_group = 48;

// Conflicts among the variables. Leaving some out only loses cuts, so long lines are not written out.
Lists variable_conflicts(const Graph& graph, const Program& program) {
    const Lists edges = graph.expands_cheaply() ? expanded(graph).edges : graph.edges;
    return Lists::gather(program.variables(), [&](auto put) {
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            for (const int neighbour : edges[vertex]) put(vertex, neighbour);
        }
        for (int gate = program.vertices; gate < program.variables(); ++gate) {
            for (const int bystander : graph.bystanders(program.names[gate] - graph.size())) {
                put(gate, bystander);
                put(bystander, gate);
            }
        }
    });
}

std::uint64_t fingerprint(std::span<const int> members) {
    std::uint64_t sum = 0;
    for (const int member : members) sum += Random(member).next();
    return sum;
}

}  // namespace

CutFinder::CutFinder(const Graph& graph, Program& program)
    : program_(&program),
      first_added_row_(program.rows.size()),
      neighbours_(variable_conflicts(graph, program)),
      place_in_group_(program.variables(), -1),
      marks_(program.variables()),
      reached_(2 * program.variables()),
      distance_(2 * program.names.size()),
      previous_(2 * program.names.size()) {}

bool CutFinder::is_fractional(int variable) const {
    return program_->values[variable] > 0.05F && program_->values[variable] < 0.95F;
}

Word CutFinder::neighbours_in_group(int variable) const {
    Word around = 0;
    for (const int neighbour : neighbours_[variable]) {
        if (place_in_group_[neighbour] >= 0) around |= bit(place_in_group_[neighbour]);
    }
    return around;
}

void CutFinder::join_group(int variable) {
    if (place_in_group_[variable] >= 0) return;
    const int place = static_cast<int>(group_.size());
    group_graph_[place] = neighbours_in_group(variable);
    for_each_bit(group_graph_[place], [&](int other) { group_graph_[other] |= bit(place); });
    place_in_group_[variable] = place;
    group_.push_back(variable);
}

// Empties the group. A neighbour joins it first, fullest first, if that leaves the limit as it is.
bool CutFinder::add_group_if_overfilled(Meter& meter) {
    const std::vector<float>& values = program_->values;
    const auto everyone = [&] { return lowest_bits(static_cast<int>(group_.size())); };
    const int limit = std::popcount(largest_independent_word(group_graph_, everyone()));

    Vertices candidates;
    marks_.clear();
    reached_.clear();
    float fill = 0;
    for (const int member : group_) {
        fill += values[member];
        for (const int neighbour : neighbours_[member]) {
            if (place_in_group_[neighbour] < 0 && !marks_.add(neighbour) && reached_.add(neighbour)) {
                candidates.push_back(neighbour);
            }
        }
        meter.spend(std::ssize(neighbours_[member]));
    }
    std::stable_sort(candidates.begin(), candidates.end(), [&](int a, int b) { return values[a] > values[b]; });
    const auto is_overfilled = [&] { return fill > static_cast<float>(limit) + least_excess; };
    for (const int candidate : candidates) {
        if (std::ssize(group_) == largest_group || (values[candidate] == 0 && !is_overfilled())) break;
        const Word around = neighbours_in_group(candidate);
        meter.spend(std::ssize(neighbours_[candidate]) + 2 * std::ssize(group_));
        if (limit == 1 ? around != everyone() : std::popcount(around) < 3) continue;
        if (largest_independent_word(group_graph_, everyone() & ~around, limit) != 0) continue;
        join_group(candidate);
        fill += values[candidate];
    }

    const bool is_new = is_overfilled() && known_rows_.insert(fingerprint(group_)).second;
    if (is_new) program_->add_row(group_, limit);
    for (const int member : group_) place_in_group_[member] = -1;
    group_.clear();
    return is_new;
}

int CutFinder::add_cliques(Meter& meter) {
    const std::vector<float>& values = program_->values;
    int added = 0;
    Vertices around;
    Vertices joinable;
    Vertices clique;
    for (int root = 0; root < program_->variables(); ++root) {
        if (!is_fractional(root)) continue;
        around.clear();
        for (const int neighbour : neighbours_[root]) {
            if (is_fractional(neighbour)) around.push_back(neighbour);
        }
        std::stable_sort(around.begin(), around.end(), [&](int a, int b) { return values[a] > values[b]; });
        for (auto second = around.begin(); second != around.end() && second != around.begin() + 6; ++second) {
            clique.assign(1, root);
            float fill = values[root];
            for (joinable.assign(second, around.end()); !joinable.empty();) {
                const int next = joinable.front();
                clique.push_back(next);
                fill += values[next];
                marks_.clear();
                for (const int neighbour : neighbours_[next]) marks_.add(neighbour);
                std::erase_if(joinable, [&](int other) { return !marks_.has(other); });
                if (meter.spend(4 + std::ssize(neighbours_[next]))) return added;
            }
            if (fill <= 1 + least_excess || std::ssize(clique) > largest_group) continue;
            for (const int member : clique) join_group(member);
            if (!add_group_if_overfilled(meter)) continue;
            ++added;
            break;
        }
    }
    return added;
}

// An edge is as long as the room that its ends leave. An odd cycle shorter than 1 is overfilled, and a slightly
// longer one may be once its neighbours have joined. Two paths from the root of unlike parity make such a cycle.
bool CutFinder::find_odd_cycle(int root, Meter& meter) {
    constexpr float step_cost = 0.02F;
    constexpr int most_visits = 100;
    constexpr float reach = 1.7F;
    const std::vector<float>& values = program_->values;
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    reached_.clear();
    reached_.add(2 * root);
    distance_[2 * root] = 0;
    previous_[2 * root] = -1;
    queue.emplace(0, 2 * root);
    float shortest = reach;
    int meeting = -1;
    for (int visits = 0; !queue.empty() && visits < most_visits && 2 * queue.top().first < shortest; ++visits) {
        const auto [distance, node] = queue.top();
        queue.pop();
        if (distance > distance_[node]) continue;
        meter.spend(10 + 2 * std::ssize(neighbours_[node / 2]));
        for (const int neighbour : neighbours_[node / 2]) {
            if (!is_fractional(neighbour)) continue;
            const float further = distance + step_cost + std::max(0.0F, 1 - values[node / 2] - values[neighbour]);
            const int next = 2 * neighbour + 1 - node % 2;
            if (further >= shortest || (!reached_.add(next) && further >= distance_[next])) continue;
            distance_[next] = further;
            previous_[next] = node;
            queue.emplace(further, next);
            const bool is_triangle = previous_[node] == 2 * root && previous_[next ^ 1] == 2 * root;
            if (!reached_.has(next ^ 1) || is_triangle || further + distance_[next ^ 1] >= shortest) continue;
            shortest = further + distance_[next ^ 1];
            meeting = next;
        }
    }
    if (meeting < 0) return false;
    for (const int end : {meeting, meeting ^ 1}) {
        for (int node = end; node >= 0 && std::ssize(group_) < largest_group; node = previous_[node]) {
            join_group(node / 2);
        }
    }
    return true;
}

int CutFinder::add_odd_cycles(Meter& meter) {
    int added = 0;
    Marks used(program_->variables());
    for (int root = 0; root < program_->variables() && !meter.stopped(); ++root) {
        if (used.has(root) || !is_fractional(root)) continue;
        if (!find_odd_cycle(root, meter) || !add_group_if_overfilled(meter)) continue;
        ++added;
        for (const int member : program_->members_of(program_->rows.back())) used.add(member);
    }
    return added;
}

void CutFinder::drop_idle_rows() {
    Program& program = *program_;
    const std::vector<Row> rows(program.rows.begin() + std::ptrdiff_t(first_added_row_), program.rows.end());
    if (rows.empty()) return;
    const std::vector<int> members = program.members;
    program.rows.resize(first_added_row_);
    program.members.resize(rows.front().begin);
    for (const Row& row : rows) {
        const std::span<const int> row_members(members.data() + row.begin, members.data() + row.end);
        if (row.price > 0) {
            program.add_row(row_members, row.limit).price = row.price;
        } else {
            known_rows_.erase(fingerprint(row_members));
        }
    }
}

}  // namespace fewest::graph
