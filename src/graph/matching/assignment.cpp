#include "graph/matching/assignment.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

namespace fewest::graph {
namespace {

// A matched link costs exactly its weight, and a free right node costs nothing. Each left node in turn is matched, or
// it or a node that it displaces has its price brought down to 0.
class Assigner {
public:
    Assigner(int nodes, const std::vector<Link>& links, Meter& meter)
        : links_(&links),
          meter_(&meter),
          prices_(nodes, 0),
          match_(nodes, none),
          distance_(nodes),
          way_in_(nodes),
          seen_(nodes) {
        links_from_ = Lists::gather(nodes, [&](auto put) {
            for (int link = 0; link < std::ssize(links); ++link) put(links[link].left, link);
        });
        for (const Link link : links) prices_[link.left] = std::max<Worth>(prices_[link.left], link.weight);
    }

    Assignment run() {
        for (int node = 0; node < links_from_.size() && !meter_->stopped(); ++node) {
            if (!links_from_[node].empty()) place(node);
        }
        Assignment assignment{{}, std::move(prices_)};
        for (int node = 0; node < links_from_.size(); ++node) {
            if (!links_from_[node].empty() && match_[node] != none) assignment.chosen.push_back(match_[node]);
        }
        return assignment;
    }

private:
    static constexpr int none = -1;

    // Dijkstra's search over the slack of links. It ends at a free right node, or at a left one that gives up its link.
    void place(int root) {
        using Entry = std::pair<Worth, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        seen_.clear();
        settled_.clear();
        Worth shortest = prices_[root];
        int end = root;
        const auto settle = [&](int left, Worth distance) {
            settled_.push_back(left);
            distance_[left] = distance;
            if (distance + prices_[left] < shortest)
                std::tie(shortest, end) = std::pair(distance + prices_[left], left);
            for (const int link : links_from_[left]) {
                const int right = (*links_)[link].right;
                const Worth further = distance + prices_[left] + prices_[right] - (*links_)[link].weight;
                if (further >= shortest || (!seen_.add(right) && further >= distance_[right])) continue;
                distance_[right] = further;
                way_in_[right] = link;
                if (match_[right] == none) {
                    std::tie(shortest, end) = std::pair(further, right);
                } else {
                    queue.emplace(further, right);
                }
            }
            meter_->spend(10 + std::ssize(links_from_[left]));
        };
        settle(root, 0);
        while (!queue.empty() && queue.top().first < shortest) {
            const auto [distance, right] = queue.top();
            queue.pop();
            if (distance == distance_[right]) settle((*links_)[match_[right]].left, distance);
        }
        for (const int left : settled_) {
            prices_[left] -= shortest - distance_[left];
            if (left != root) prices_[(*links_)[match_[left]].right] += shortest - distance_[left];
        }
        shift_links(root, end);
    }

    void shift_links(int root, int end) {
        if (end == root) return;
        int right = links_from_[end].empty() ? end : (*links_)[std::exchange(match_[end], none)].right;
        for (;;) {
            match_[right] = way_in_[right];
            const int given_up = std::exchange(match_[(*links_)[way_in_[right]].left], way_in_[right]);
            if (given_up == none) return;
            right = (*links_)[given_up].right;
        }
    }

    const std::vector<Link>* links_;
    Meter* meter_;
    Lists links_from_;
    std::vector<Worth> prices_;
    std::vector<int> match_;
    std::vector<Worth> distance_;
    std::vector<int> way_in_;
    Marks seen_;
    std::vector<int> settled_;
};

}  // namespace

Assignment heaviest_assignment(int nodes, const std::vector<Link>& links, Meter& meter) {
    return Assigner(nodes, links, meter).run();
}

}  // namespace fewest::graph
