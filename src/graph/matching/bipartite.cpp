#include "graph/matching/bipartite.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "core/ensure.hpp"
#include "graph/matching/assignment.hpp"
#include "graph/matching/flow.hpp"
#include "graph/matching/matching.hpp"

namespace fewest::graph {
namespace {

std::optional<std::vector<char>> two_colouring(const Lists& edges, Meter& meter) {
    constexpr char unseen = 2;
    std::vector<char> colour(edges.size(), unseen);
    std::vector<int> pending;
    for (int root = 0; root < edges.size(); ++root) {
        if (colour[root] != unseen) continue;
        colour[root] = 1;
        pending.assign(1, root);
        for (std::size_t next = 0; next < pending.size(); ++next) {
            const int node = pending[next];
            if (meter.spend(1 + std::ssize(edges[node]))) return std::nullopt;
            for (const int neighbour : edges[node]) {
                if (colour[neighbour] == colour[node]) return std::nullopt;
                if (colour[neighbour] != unseen) continue;
                colour[neighbour] = static_cast<char>(1 - colour[node]);
                pending.push_back(neighbour);
            }
        }
    }
    return colour;
}

// A set has at most one vertex of each matched pair, and all that is outside the cover is such a set.
bool match_vertices(const Graph& graph, Incumbent& best, Meter& meter) {
    const auto is_left = two_colouring(graph.edges, meter);
    if (!is_left) return false;
    Flow flow;
    if (graph.is_weighted()) {
        flow = maximum_flow(graph, *is_left, meter);
    } else {
        Matching matching = maximum_matching(graph.edges, *is_left, meter);
        flow = {matching.pairs, std::move(matching.in_cover)};
    }
    // If the search stopped, the larger colour class stands in.
    const char lesser_colour = 2 * std::count(is_left->begin(), is_left->end(), 1) < graph.size() ? 1 : 0;
    Vertices set;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const bool keep = flow.in_cover.empty() ? (*is_left)[vertex] != lesser_colour : flow.in_cover[vertex] == 0;
        if (keep) set.push_back(vertex);
    }
    best.offer(std::move(set));
    best.cap(graph.total_worth() - flow.total);
    return true;
}

// Vertex v is link v.
void assign_lines(int nodes, const std::vector<Link>& links, Incumbent& best, Meter& meter) {
    Assignment assignment = heaviest_assignment(nodes, links, meter);
    const std::vector<Worth>& prices = assignment.prices;
    for (const Link link : links) {
        const auto [low, high] = std::minmax(prices[link.left], prices[link.right]);
        ensure(low >= 0 && low + high >= link.weight, "prices that do not pay for a piece");
    }
    best.offer(std::move(assignment.chosen));
    best.cap(std::accumulate(prices.begin(), prices.end(), Worth{0}));
}

// Here the lines are the nodes and each vertex joins its two, so a set is a matching and a cover bounds it.
bool match_lines(const Graph& graph, Incumbent& best, Meter& meter) {
    int nodes = graph.lines();
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const auto sides = graph.sides_of(vertex);
        if (sides.size() > 2 || !std::all_of(sides.begin(), sides.end(), Graph::is_holding)) return false;
        nodes += 2 - static_cast<int>(sides.size());
    }
    // A vertex with fewer than two lines gets nodes of its own.
    const auto for_each_link = [&](auto visit) {
        int spare = graph.lines();
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            const auto sides = graph.sides_of(vertex);
            const int first = sides.empty() ? spare++ : sides[0] / 2;
            visit(vertex, first, sides.size() < 2 ? spare++ : sides[1] / 2);
        }
    };
    const Lists links = Lists::gather(nodes, [&](auto put) {
        for_each_link([&](int, int first, int second) {
            put(first, second);
            put(second, first);
        });
    });
    const auto is_left = two_colouring(links, meter);
    if (!is_left) return false;
    if (graph.is_weighted()) {
        std::vector<Link> weighed;
        for_each_link([&](int vertex, int first, int second) {
            if ((*is_left)[first] == 0) std::swap(first, second);
            weighed.push_back({first, second, graph.weights[vertex]});
        });
        assign_lines(nodes, weighed, best, meter);
        return true;
    }

    Matching matching = maximum_matching(links, *is_left, meter);
    const std::vector<char>& cover = matching.in_cover;
    Vertices set;
    for_each_link([&](int vertex, int first, int second) {
        ensure(cover.empty() || cover[first] != 0 || cover[second] != 0, "a cover that misses a piece");
        if (matching.mate[first] != second) return;
        set.push_back(vertex);
        matching.mate[first] = matching.mate[second] = -1;  // Two lines may cross twice.
    });
    best.offer(std::move(set));
    if (!cover.empty()) best.cap(std::count(cover.begin(), cover.end(), 1));
    return true;
}

}  // namespace

bool solve_by_matching(const Graph& graph, Incumbent& best, Meter& meter) {
    if (graph.lines() == 0) return match_vertices(graph, best, meter);
    return graph.edges.total() == 0 && match_lines(graph, best, meter);
}

}  // namespace fewest::graph
