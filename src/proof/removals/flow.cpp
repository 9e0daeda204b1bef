#include "proof/removals/flow.hpp"

#include <algorithm>
#include <limits>
#include <queue>

namespace fewest::proof {
namespace {

// Goldberg and Tarjan's push-relabel method. It needs no cut, so it ends as soon as some weight has nowhere to go.
class Spreader {
public:
    Spreader(const RemovalsModel& model, const std::vector<bool>& kept, Budget& budget)
        : budget_(budget), pieces_(model.graph.size()), heights_(pieces_) {
        first_arc_.push_back(0);
        for (int piece = 0; piece < pieces_; ++piece) {
            excess_.push_back(kept[piece] ? -model.weights[piece] : model.weights[piece]);
            if (excess_.back() > 0) active_.push(piece);
            for (const int other : model.graph.edges[piece]) {
                if (kept[other] != kept[piece]) arcs_.push_back({other, 0, kept[other] ? unlimited : 0});
            }
            first_arc_.push_back(static_cast<int>(arcs_.size()));
        }
        // The lists rise, so the arcs into a piece are met in the order of its own.
        std::vector<int> next = first_arc_;
        for (Arc& arc : arcs_) arc.back = next[arc.to]++;
    }

    bool spread() {
        for (int lifts = pieces_; !active_.empty(); active_.pop()) {
            const int piece = active_.front();
            while (!push_from(piece)) {
                lift(piece);
                if (++lifts < pieces_ / 2) continue;
                if (!measure_heights()) return false;
                lifts = 0;
            }
        }
        return true;
    }

    /// Calls visit(removed piece, share) for a kept piece.
    template <class Visit>
    void for_each_share(int piece, Visit visit) {
        for (const Arc& arc : arcs_of(piece)) {
            if (arc.room > 0) visit(arc.to, arc.room);
        }
    }

private:
    struct Arc {
        int to;
        int back;
        int room;
    };
    static constexpr int unlimited = std::numeric_limits<int>::max() / 2;

    std::span<Arc> arcs_of(int piece) {
        return {arcs_.data() + first_arc_[piece], arcs_.data() + first_arc_[piece + 1]};
    }

    // Returns whether the excess is gone.
    bool push_from(int piece) {
        budget_.spend(4 + 2 * std::ssize(arcs_of(piece)));
        for (Arc& arc : arcs_of(piece)) {
            if (arc.room == 0 || heights_[arc.to] >= heights_[piece]) continue;
            const auto amount = static_cast<int>(std::min<std::int64_t>(excess_[piece], arc.room));
            arc.room -= amount;
            arcs_[arc.back].room += amount;
            if (excess_[arc.to] <= 0 && excess_[arc.to] + amount > 0) active_.push(arc.to);
            excess_[arc.to] += amount;
            excess_[piece] -= amount;
            if (excess_[piece] == 0) return true;
        }
        return false;
    }

    void lift(int piece) {
        int lowest = unlimited;
        for (const Arc& arc : arcs_of(piece)) {
            if (arc.room > 0) lowest = std::min(lowest, heights_[arc.to]);
        }
        heights_[piece] = lowest + 1;
    }

    // Each height becomes the distance to a piece with room. Returns whether every excess can reach one.
    bool measure_heights() {
        std::vector<int> reached;
        for (int piece = 0; piece < pieces_; ++piece) {
            heights_[piece] = excess_[piece] < 0 ? 0 : unlimited;
            if (excess_[piece] < 0) reached.push_back(piece);
        }
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const int piece = reached[next];
            for (const Arc& arc : arcs_of(piece)) {
                if (heights_[arc.to] != unlimited || arcs_[arc.back].room == 0) continue;
                heights_[arc.to] = heights_[piece] + 1;
                reached.push_back(arc.to);
            }
            budget_.spend(10);
        }
        for (int piece = 0; piece < pieces_; ++piece) {
            if (excess_[piece] > 0 && heights_[piece] == unlimited) return false;
        }
        return true;
    }

    Budget& budget_;
    int pieces_;
    std::vector<int> heights_;
    std::vector<std::int64_t> excess_;
    std::vector<int> first_arc_;
    std::vector<Arc> arcs_;
    std::queue<int> active_;
};

}  // namespace

RowId bound_by_flow(const RemovalsModel& model, const std::vector<bool>& kept, Log& log, Budget& budget) {
    Spreader spreader(model, kept, budget);
    if (!spreader.spread()) return no_row;
    log.text() << "pol";
    Sum sum(log.text());
    for (int piece = 0; piece < model.graph.size(); ++piece) {
        if (!kept[piece]) continue;
        spreader.for_each_share(piece, [&](int other, int share) { sum.add(model.pair_row(piece, other), share); });
    }
    sum.close();
    return log.end_step();
}

}  // namespace fewest::proof
