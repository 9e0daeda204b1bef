#include "graph/matching/flow.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "graph/matching/padded.hpp"

namespace fewest::graph {
namespace {

// Left vertices start full and pour into right ones, which drain up to their weight and pour the rest back.
// A label is at most the number of edges on the way to a right vertex with room.
class Pouring {
public:
    Pouring(const Graph& graph, const std::vector<char>& is_left, Meter& meter)
        : edges_(&graph.edges),
          is_left_(&is_left),
          meter_(&meter),
          excess_(graph.size()),
          label_(graph.size()),
          twin_(static_cast<std::size_t>(graph.edges.total())),
          room_(twin_.size()),
          queue_(graph.size() + 1) {
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            excess_[vertex] = is_left[vertex] != 0 ? graph.weight(vertex) : -graph.weight(vertex);
            if (is_left[vertex] == 0) drain_ += graph.weight(vertex);
            std::fill_n(room_.begin() + edges_->start_of(vertex), (*edges_)[vertex].size(),
                        is_left[vertex] != 0 ? boundless : 0);
        }
        find_twins();
    }

    Flow run() {
        for (int vertex = 0; vertex < edges_->size(); ++vertex) {
            if (excess_[vertex] > 0) next_.push_back(vertex);
        }
        Vertices active;
        for (int visits = edges_->size(); !next_.empty() && !meter_->stopped();) {
            if (visits >= edges_->size() / 2) {
                relabel();
                visits = 0;
            }
            active.swap(next_);
            next_.clear();
            for (const int vertex : active) {
                if (meter_->spend(8 + 2 * std::ssize((*edges_)[vertex]))) break;
                discharge(vertex);
            }
            visits += static_cast<int>(active.size());
        }
        relabel();
        Flow flow{drain_, {}};
        for (const Worth excess : excess_) flow.total += std::min<Worth>(excess, 0);
        for (int vertex = 0; vertex < edges_->size(); ++vertex) {
            flow.in_cover.push_back(static_cast<char>((label_[vertex] < unreachable) == ((*is_left_)[vertex] != 0)));
        }
        if (meter_->stopped()) flow.in_cover.clear();
        flow.received = std::move(room_);
        return flow;
    }

private:
    static constexpr int unreachable = std::numeric_limits<int>::max() / 2;
    // More than any vertex weighs, and so more than any edge carries.
    static constexpr int boundless = 1 << 30;

    // Each arc is noted at its far end, in the order of the near ends. Then a vertex can look its own arcs up.
    void find_twins() {
        std::vector<int> noted(edges_->size(), 0);
        std::vector<int> sources(twin_.size());
        for (int vertex = 0, arc = 0; vertex < edges_->size(); ++vertex) {
            if (meter_->spend(1 + 2 * std::ssize((*edges_)[vertex]))) return;
            for (const int other : (*edges_)[vertex]) {
                const int place = edges_->start_of(other) + noted[other]++;
                sources[place] = vertex;
                twin_[place] = arc++;
            }
        }
        std::vector<int>& arc_from = noted;
        for (int vertex = 0; vertex < edges_->size() && !meter_->spend(1 + std::ssize((*edges_)[vertex])); ++vertex) {
            int arc = edges_->start_of(vertex);
            for (int place = arc; place < edges_->start_of(vertex + 1); ++place)
                arc_from[sources[place]] = twin_[place];
            for (const int other : (*edges_)[vertex]) twin_[arc++] = arc_from[other];
        }
    }

    void discharge(int vertex) {
        while (excess_[vertex] > 0 && label_[vertex] < edges_->size()) {
            int lowest = unreachable;
            int arc = edges_->start_of(vertex) - 1;
            for (const int other : (*edges_)[vertex]) {
                if (room_[++arc] == 0) continue;
                if (label_[other] >= label_[vertex]) {
                    lowest = std::min(lowest, label_[other]);
                    continue;
                }
                const auto amount = static_cast<int>(std::min<Worth>(excess_[vertex], room_[arc]));
                room_[arc] -= amount;
                room_[twin_[arc]] += amount;
                if (excess_[other] <= 0 && excess_[other] + amount > 0) next_.push_back(other);
                excess_[other] += amount;
                excess_[vertex] -= amount;
                if (excess_[vertex] == 0) return;
            }
            label_[vertex] = lowest + 1;
        }
    }

    // Makes all labels exact by a search from the vertices with room.
    void relabel() {
        std::size_t end = 0;
        for (int vertex = 0; vertex < edges_->size(); ++vertex) {
            label_[vertex] = excess_[vertex] < 0 ? 0 : unreachable;
            if (excess_[vertex] < 0) queue_[end++] = vertex;
        }
        for (std::size_t next = 0; next < end; ++next) {
            const int soon = queue_[std::min(next + 16, end - 1)];
            __builtin_prefetch((*edges_)[soon].data());
            __builtin_prefetch(room_.data() + edges_->start_of(soon));
            const int vertex = queue_[next];
            const auto around = (*edges_)[vertex];
            if (meter_->spend(4 + std::ssize(around))) return;
            const int* const room = room_.data() + edges_->start_of(vertex);
            const int label = label_[vertex] + 1;
            for_each_padded(around.size(), [&](std::size_t index, bool) {
                // An arc with all its room has no flow that could come back.
                const int other = around[index];
                const int before = label_[other];
                const int after = std::min(before, label + unreachable * int{room[index] == boundless});
                label_[other] = after;
                queue_[end] = other;
                end += static_cast<std::size_t>(after != before);
            });
        }
    }

    const Lists* edges_;
    const std::vector<char>* is_left_;
    Meter* meter_;
    // Negative for a right vertex with room.
    std::vector<Worth> excess_;
    std::vector<int> label_;
    // For each entry of the neighbour lists: the entry that leads back, and how much more can go along it.
    std::vector<int> twin_;
    std::vector<int> room_;
    Worth drain_ = 0;
    Vertices next_;
    Vertices queue_;
};

}  // namespace

Flow maximum_flow(const Graph& graph, const std::vector<char>& is_left, Meter& meter) {
    if (!meter.afford(12 * static_cast<std::uint64_t>(graph.extent() + graph.size()))) return {};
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
