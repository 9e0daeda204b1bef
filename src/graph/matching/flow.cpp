#include "graph/matching/flow.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace fewest::graph {
namespace {

// Left vertices start full and pour into right ones, which drain up to their weight and pour the rest back.
// The vertices form trees in which only a root has any excess or room, so a path that was found once is used again.
// A label is at most the number of edges on the way to a vertex with room, and never falls away from the root.
class Pouring {
public:
    Pouring(const Graph& graph, const std::vector<char>& is_left, Meter& meter)
        : edges_(&graph.edges),
          is_left_(&is_left),
          meter_(&meter),
          arcs_(static_cast<std::size_t>(graph.edges.total())),
          nodes_(graph.size()),
          labels_(graph.size()),
          levels_(graph.size() + 1) {
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            nodes_[vertex].excess = is_left[vertex] != 0 ? graph.weight(vertex) : -graph.weight(vertex);
            nodes_[vertex].next_arc = edges_->start_of(vertex);
            if (is_left[vertex] == 0) drain_ += graph.weight(vertex);
        }
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            if (is_left[vertex] == 0) continue;
            if (meter.spend(4 + 4 * std::ssize(graph.edges[vertex]))) return;
            for (const int other : graph.edges[vertex]) {
                const Worth amount = std::clamp<Worth>(-nodes_[other].excess, 0, nodes_[vertex].excess);
                nodes_[vertex].excess -= amount;
                nodes_[other].excess += amount;
                arcs_[nodes_[vertex].next_arc++] = {other, nodes_[other].next_arc};
                arcs_[nodes_[other].next_arc++] = {vertex, static_cast<int>(amount)};
            }
        }
    }

    Flow run() {
        measure_labels();
        for (int vertex = 0; vertex < edges_->size(); ++vertex) {
            nodes_[vertex].next_arc = edges_->start_of(vertex);
            if (labels_[vertex] == unreachable) continue;
            ++levels_[labels_[vertex]].vertices;
            if (nodes_[vertex].excess > 0) enqueue(vertex);
        }
        while (highest_ >= 0 && !meter_->spend(std::exchange(work_, 1))) {
            const int root = levels_[highest_].first_root;
            if (root == none) {
                --highest_;
                continue;
            }
            levels_[highest_].first_root = nodes_[root].next;
            const bool is_cut_off = highest_ == edges_->size() || (highest_ > 0 && levels_[highest_ - 1].vertices == 0);
            is_cut_off ? give_up(root) : search_tree(root);
        }
        measure_labels();
        Flow flow{drain_, {}};
        for (const Node& node : nodes_) flow.total += std::min<Worth>(node.excess, 0);
        if (meter_->stopped()) return flow;
        for (int vertex = 0; vertex < edges_->size(); ++vertex) {
            flow.in_cover.push_back(static_cast<char>((labels_[vertex] < unreachable) == is_left(vertex)));
        }
        flow.received.reserve(arcs_.size());
        for (const Arc arc : arcs_) flow.received.push_back(arc.held);
        return flow;
    }

private:
    static constexpr int none = -1;
    static constexpr int unreachable = std::numeric_limits<int>::max();

    struct Arc {
        int to;
        // An edge goes by the number of its right vertex's arc. That arc holds the flow, and the other this number.
        int held;
    };
    struct Node {
        // Negative for a right vertex with room.
        Worth excess = 0;
        int parent = none;
        int edge_up = none;
        int first_child = none;
        // Among its siblings, or for a root in the queue of its label.
        int next = none;
        int previous = none;
        // No arc before this one leads to a lower label.
        int next_arc = 0;
    };
    struct Level {
        int vertices = 0;
        int first_root = none;
        int last_root = none;
    };

    [[nodiscard]] bool is_left(int vertex) const { return (*is_left_)[vertex] != 0; }

    void enqueue(int root) {
        Level& level = levels_[labels_[root]];
        nodes_[root].next = none;
        (level.first_root == none ? level.first_root : nodes_[level.last_root].next) = root;
        level.last_root = root;
        highest_ = std::max(highest_, labels_[root]);
    }

    void attach(int vertex, int parent, int edge) {
        Node& node = nodes_[vertex];
        node.parent = parent;
        node.edge_up = edge;
        node.previous = none;
        node.next = std::exchange(nodes_[parent].first_child, vertex);
        if (node.next != none) nodes_[node.next].previous = vertex;
    }

    void detach(int vertex) {
        Node& node = nodes_[vertex];
        (node.previous == none ? nodes_[node.parent].first_child : nodes_[node.previous].next) = node.next;
        if (node.next != none) nodes_[node.next].previous = node.previous;
        node.parent = none;
    }

    // Returns whether the vertex had a way down, along which the root's excess has then gone.
    bool pours_down(int vertex, int root) {
        const bool is_free = is_left(vertex);
        const int lower = labels_[vertex] - 1;
        const int end = edges_->start_of(vertex + 1);
        int arc = nodes_[vertex].next_arc;
        while (arc < end && (labels_[arcs_[arc].to] != lower || (!is_free && arcs_[arc].held == 0))) ++arc;
        work_ += 8 + arc - std::exchange(nodes_[vertex].next_arc, arc);
        if (arc == end) return false;
        // The tree is hung from there, which turns its path to the root round.
        for (int parent = arcs_[arc].to, edge = is_free ? arcs_[arc].held : arc; vertex != none; work_ += 8) {
            const Node before = nodes_[vertex];
            if (before.parent != none) detach(vertex);
            attach(vertex, parent, edge);
            parent = std::exchange(vertex, before.parent);
            edge = before.edge_up;
        }
        pour_from(root);
        return true;
    }

    // A vertex that cannot pass on all of the excess becomes a root with the rest.
    void pour_from(int vertex) {
        for (bool was_queued = false; nodes_[vertex].excess > 0; work_ += 4) {
            Node& node = nodes_[vertex];
            const int parent = node.parent;
            if (parent == none) return was_queued ? void() : enqueue(vertex);
            int& flow = arcs_[node.edge_up].held;
            const Worth amount = is_left(vertex) ? node.excess : std::min<Worth>(node.excess, flow);
            flow += static_cast<int>(is_left(vertex) ? amount : -amount);
            was_queued = nodes_[parent].excess > 0;
            nodes_[parent].excess += amount;
            node.excess -= amount;
            if (node.excess > 0) {
                detach(vertex);
                enqueue(vertex);
            }
            vertex = parent;
        }
    }

    // Goes through the vertices of the root's label. Each is raised once neither it nor its children have a way down.
    void search_tree(int root) {
        const int label = labels_[root];
        if (pours_down(root, root)) return;
        for (int vertex = root, child = nodes_[root].first_child; vertex != none;) {
            for (; child != none && labels_[child] != label; ++work_) child = nodes_[child].next;
            if (child != none) {
                if (pours_down(child, root)) return;
                vertex = std::exchange(child, nodes_[child].first_child);
                continue;
            }
            --levels_[label].vertices;
            ++levels_[++labels_[vertex]].vertices;
            nodes_[vertex].next_arc = edges_->start_of(vertex);
            child = nodes_[vertex].next;
            vertex = nodes_[vertex].parent;
        }
        enqueue(root);
    }

    void give_up(int root) {
        for (pending_.assign(1, root); !pending_.empty(); work_ += 4) {
            const int vertex = pending_.back();
            pending_.pop_back();
            --levels_[std::exchange(labels_[vertex], unreachable)].vertices;
            for (int child = nodes_[vertex].first_child; child != none; child = nodes_[child].next) {
                pending_.push_back(child);
            }
        }
    }

    // Makes all labels exact by a search from the vertices with room.
    void measure_labels() {
        pending_.clear();
        for (int vertex = 0; vertex < edges_->size(); ++vertex) {
            labels_[vertex] = nodes_[vertex].excess < 0 ? 0 : unreachable;
            if (labels_[vertex] == 0) pending_.push_back(vertex);
        }
        for (std::size_t next = 0; next < pending_.size(); ++next) {
            const int vertex = pending_[next];
            const auto around = std::span(arcs_).subspan(edges_->start_of(vertex), (*edges_)[vertex].size());
            if (meter_->spend(4 + std::ssize(around))) return;
            for (const Arc arc : around) {
                if (labels_[arc.to] != unreachable || (is_left(vertex) && arcs_[arc.held].held == 0)) continue;
                labels_[arc.to] = labels_[vertex] + 1;
                pending_.push_back(arc.to);
            }
        }
    }

    const Lists* edges_;
    const std::vector<char>* is_left_;
    Meter* meter_;
    std::vector<Arc> arcs_;
    std::vector<Node> nodes_;
    std::vector<int> labels_;
    std::vector<Level> levels_;
    Vertices pending_;
    Worth drain_ = 0;
    int highest_ = 0;
    std::int64_t work_ = 0;
};

}  // namespace

Flow maximum_flow(const Graph& graph, const std::vector<char>& is_left, Meter& meter) {
    if (!meter.afford(12 * static_cast<std::uint64_t>(graph.extent()) + std::uint64_t{48} * graph.size())) return {};
    // What cannot drain wanders long before it gives up, so the lighter side pours.
    Worth lead = 0;
    for (int vertex = 0; vertex < graph.size(); ++vertex)
        lead += (is_left[vertex] != 0 ? 1 : -1) * graph.weight(vertex);
    std::vector<char> pours = is_left;
    for (char& side : pours) side = static_cast<char>((side != 0) == (lead <= 0));
    Pouring pouring(graph, pours, meter);
    return meter.stopped() ? Flow() : pouring.run();
}

}  // namespace fewest::graph
