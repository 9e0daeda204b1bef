#include "graph/matching/matching.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace fewest::graph {
namespace {

// A right node's label is at most the number of pairs that must shift to free it.
// Each unmatched left node takes its neighbour with the lowest label, evicting that node's mate.
class PushRelabel {
public:
    PushRelabel(const Lists& edges, const std::vector<char>& is_left, Meter& meter)
        : edges_(&edges), is_left_(&is_left), meter_(&meter), label_(edges.size(), 0) {
        matching_.mate.assign(edges.size(), -1);
    }

    Matching run() {
        std::vector<int> active;
        for (int node = 0; node < edges_->size(); ++node) {
            if ((*is_left_)[node] != 0 && !take_first_free(node)) active.push_back(node);
        }
        std::vector<int> evicted;
        for (int pushes = edges_->size(); !active.empty(); active.swap(evicted)) {
            if (pushes >= edges_->size() / 4) {
                relabel();
                pushes = 0;
            }
            evicted.clear();
            for (const int node : active) {
                if (meter_->spend(4 + std::ssize((*edges_)[node]))) return std::move(matching_);
                if (const int loser = push(node); loser >= 0) evicted.push_back(loser);
            }
            pushes += static_cast<int>(active.size());
        }
        relabel();
        if (!meter_->stopped()) read_cover();
        return std::move(matching_);
    }

private:
    static constexpr int unreachable = std::numeric_limits<int>::max() / 2;

    bool take_first_free(int node) {
        for (const int neighbour : (*edges_)[node]) {
            if (matching_.mate[neighbour] >= 0) continue;
            matching_.mate[neighbour] = node;
            matching_.mate[node] = neighbour;
            ++matching_.pairs;
            return true;
        }
        return false;
    }

    // Returns the node that lost its mate, or -1.
    int push(int node) {
        int target = -1;
        int lowest = unreachable;
        int second = unreachable;
        for (const int neighbour : (*edges_)[node]) {
            const int label = label_[neighbour];
            second = std::min(second, std::max(label, lowest));
            target = label < lowest ? neighbour : target;
            lowest = std::min(lowest, label);
        }
        if (lowest >= edges_->size()) return -1;
        label_[target] = second + 1;
        matching_.mate[node] = target;
        const int loser = std::exchange(matching_.mate[target], node);
        if (loser < 0) {
            ++matching_.pairs;
        } else {
            matching_.mate[loser] = -1;
        }
        return loser;
    }

    // Makes all labels exact by a search from the free right nodes.
    void relabel() {
        queue_.clear();
        for (int node = 0; node < edges_->size(); ++node) {
            const bool is_free = (*is_left_)[node] == 0 && matching_.mate[node] < 0;
            label_[node] = is_free ? 0 : unreachable;
            if (is_free) queue_.push_back(node);
        }
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            const int node = queue_[next];
            if (meter_->spend(4 + std::ssize((*edges_)[node]))) return;
            for (const int left : (*edges_)[node]) {
                const int mate = matching_.mate[left];
                if (mate < 0 || label_[mate] != unreachable) continue;
                label_[mate] = label_[node] + 1;
                queue_.push_back(mate);
            }
        }
    }

    // From each pair: the left node if the search reached the right one, else the right one.
    void read_cover() {
        matching_.in_cover.assign(edges_->size(), 0);
        for (int node = 0; node < edges_->size(); ++node) {
            if ((*is_left_)[node] != 0 || matching_.mate[node] < 0) continue;
            matching_.in_cover[label_[node] == unreachable ? node : matching_.mate[node]] = 1;
        }
    }

    const Lists* edges_;
    const std::vector<char>* is_left_;
    Meter* meter_;
    std::vector<int> label_;
    std::vector<int> queue_;
    Matching matching_;
};

}  // namespace

Matching maximum_matching(const Lists& edges, const std::vector<char>& is_left, Meter& meter) {
    return PushRelabel(edges, is_left, meter).run();
}

}  // namespace fewest::graph
