#include "graph/strips/sweep.hpp"

#include <algorithm>
#include <functional>

#include "graph/strips/front.hpp"

namespace fewest::graph {
namespace {

// The vertices of all partial sets, as lists that share their tails.
class Trails {
public:
    static constexpr std::uint32_t none = 0;

    std::uint32_t extend(std::uint32_t trail, int vertex) {
        links_.push_back({trail, vertex});
        return static_cast<std::uint32_t>(links_.size() - 1);
    }

    [[nodiscard]] Vertices vertices(std::uint32_t trail) const {
        Vertices found;
        for (; trail != none; trail = links_[trail].earlier) found.push_back(links_[trail].vertex);
        return found;
    }

    // Now and then frees what no partial set uses any more.
    void tidy(std::vector<std::uint32_t>& trails) {
        if (links_.size() < next_tidy_) return;
        std::vector<std::uint32_t> moved_to(links_.size(), none);
        for (const std::uint32_t trail : trails) {
            for (auto link = trail; link != none && moved_to[link] == none; link = links_[link].earlier) {
                moved_to[link] = link;
            }
        }
        std::uint32_t kept = 1;
        for (std::size_t link = 1; link < links_.size(); ++link) {
            if (moved_to[link] == none) continue;
            links_[kept] = {moved_to[links_[link].earlier], links_[link].vertex};
            moved_to[link] = kept++;
        }
        links_.resize(kept);
        for (std::uint32_t& trail : trails) trail = moved_to[trail];
        next_tidy_ = std::max(least_tidied_trails(), std::size_t{4} * kept);
    }

private:
    struct Link {
        std::uint32_t earlier;
        int vertex;
    };
    std::vector<Link> links_{{none, 0}};
    std::size_t next_tidy_ = least_tidied_trails();
};

class Sweep {
public:
    Sweep(const Graph& graph, const Strips& strips, Worth target, std::size_t beam)
        : graph_(&graph),
          front_(graph, strips, target),
          unit_(strips.unit()),
          beam_(beam),
          highest_dropped_(std::max(target, strips.least_worth()) * unit_ - 1) {}

    SweepResult run(Meter& meter) {
        for (int vertex = 0; vertex < graph_->size() && front_.size() > 0; ++vertex) {
            if (meter.spend(front_.work())) return {{}, graph_->total_worth()};
            advance(vertex);
            if (front_.size() > beam_) trim();
            trails_.tidy(ends_);
        }
        // At the end nothing is blocked, so all partial sets are twins, and the first is the best.
        SweepResult result;
        if (front_.size() > 0) result.set = trails_.vertices(ends_.front());
        result.bound = std::max(graph_->worth_of(result.set), highest_dropped_ / unit_);
        return result;
    }

private:
    void advance(int vertex) {
        next_ends_.resize(2 * ends_.size());
        front_.advance(vertex, [&](Front::Arc arc) {
            if (!arc.is_first && arc.lead <= 0) return;
            next_ends_[arc.to] = arc.takes ? trails_.extend(ends_[arc.from], vertex) : ends_[arc.from];
        });
        next_ends_.resize(front_.size());
        ends_.swap(next_ends_);
    }

    // Goes a little below the beam, so that it is not needed after every vertex.
    void trim() {
        promises_.clear();
        for (std::size_t index = 0; index < front_.size(); ++index) promises_.push_back(front_.promise(index));
        const auto first_dropped = promises_.begin() + static_cast<std::ptrdiff_t>(beam_ - beam_ / 4);
        std::nth_element(promises_.begin(), first_dropped, promises_.end(), std::greater<>());
        const std::int64_t threshold = *first_dropped;
        highest_dropped_ = std::max(highest_dropped_, threshold);
        auto ties = std::count(promises_.begin(), first_dropped, threshold);
        const auto stays = [&](std::size_t index) {
            return front_.promise(index) > threshold || (front_.promise(index) == threshold && ties-- > 0);
        };
        front_.filter(stays, [&](std::size_t from, std::size_t to) { ends_[to] = ends_[from]; });
        ends_.resize(front_.size());
    }

    const Graph* graph_;
    Front front_;
    std::int64_t unit_;
    std::size_t beam_;
    std::int64_t highest_dropped_;
    Trails trails_;
    // The trail of each partial set.
    std::vector<std::uint32_t> ends_{Trails::none};
    std::vector<std::uint32_t> next_ends_;
    std::vector<std::int64_t> promises_;
};

}  // namespace

SweepResult sweep(const Graph& graph, const Strips& strips, Worth target, std::size_t beam, Meter& meter) {
    return Sweep(graph, strips, target, beam).run(meter);
}

std::uint64_t widest_beam(const Graph& graph, const Strips& strips, std::uint64_t bytes) {
    constexpr std::uint64_t share_of_trails = 300;
    // One vertex must also stay short enough to honour a stop.
    return std::min<std::uint64_t>(bytes, 1 << 30) / (Front(graph, strips, 0).bytes_per_partial() + share_of_trails);
}

}  // namespace fewest::graph
