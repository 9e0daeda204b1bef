#include "graph/matching/matching.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "graph/matching/padded.hpp"

namespace fewest::graph {
namespace {

// The nodes of one side are seekers, and the others places. A place's label is at most the number of pairs that must
// shift to free it. Each unmatched seeker takes its neighbour with the lowest label, evicting that place's mate.
class PushRelabel {
public:
    PushRelabel(const Lists& edges, const std::vector<char>& is_left, Meter& meter)
        : edges_(&edges),
          meter_(&meter),
          label_(edges.size(), 0),
          mate_(edges.size(), -1),
          is_ahead_(edges.size()),
          queue_(edges.size() + 1) {
        // A seeker that can find no place wanders long before it gives up, so the smaller side seeks.
        const bool left_seeks = 2 * std::count(is_left.begin(), is_left.end(), 0) >= edges.size();
        for (int node = 0; node < edges.size(); ++node) {
            ((is_left[node] != 0) == left_seeks ? active_ : places_).push_back(node);
        }
    }

    Matching run() {
        std::erase_if(active_, [&](int seeker) { return take_first_free(seeker); });
        for (int pushes = edges_->size(); !active_.empty() && !meter_->stopped(); push_all()) {
            if (pushes >= edges_->size() / 4) {
                relabel();
                pushes = 0;
            }
            pushes += static_cast<int>(active_.size());
        }
        relabel();
        return result();
    }

private:
    static constexpr int unreachable = std::numeric_limits<int>::max() / 2;

    bool take_first_free(int seeker) {
        const auto around = (*edges_)[seeker];
        const auto place = std::find_if(around.begin(), around.end(), [&](int node) { return mate_[node] < 0; });
        if (place == around.end()) return false;
        mate_[*place] = seeker;
        return true;
    }

    // The evicted seekers are the next active ones.
    void push_all() {
        std::size_t evicted = 0;
        for (const int seeker : active_) {
            const auto around = (*edges_)[seeker];
            if (meter_->spend(4 + std::ssize(around))) return;
            // A label in the high half, its place in the low one.
            std::int64_t lowest = std::int64_t{unreachable} << 32U;
            std::int64_t second = lowest;
            for_each_padded(around.size(), [&](std::size_t index, bool is_repeat) {
                const int place = around[index];
                const std::int64_t offer = std::int64_t{label_[place] | (is_repeat ? unreachable : 0)} << 32U | place;
                second = std::min(second, std::max(offer, lowest));
                lowest = std::min(lowest, offer);
            });
            if (lowest >> 32U >= edges_->size()) continue;
            const auto place = static_cast<std::uint32_t>(lowest);
            label_[place] = std::min(static_cast<int>(second >> 32U) + 1, unreachable);
            const int loser = std::exchange(mate_[place], seeker);
            active_[evicted] = loser;
            evicted += static_cast<std::size_t>(loser >= 0);
        }
        active_.resize(evicted);
        for (const int seeker : active_) __builtin_prefetch((*edges_)[seeker].data());
    }

    // Makes all labels exact by a search from the free places. Only now do the seekers learn their mates.
    void relabel() {
        std::fill(is_ahead_.begin(), is_ahead_.end(), 0);
        std::size_t end = 0;
        for (const int place : places_) {
            label_[place] = unreachable;
            if (mate_[place] < 0) {
                queue_[end++] = place;
            } else {
                mate_[mate_[place]] = place;
                is_ahead_[mate_[place]] = 1;
            }
        }
        int* const queue = queue_.data();
        char* const is_ahead = is_ahead_.data();
        for (std::size_t next = 0, label = 0; next < end; ++label) {
            for (const std::size_t level_end = end; next < level_end; ++next) {
                __builtin_prefetch((*edges_)[queue[std::min(next + 16, level_end - 1)]].data());
                const auto around = (*edges_)[queue[next]];
                if (meter_->spend(4 + std::ssize(around))) return;
                label_[queue[next]] = static_cast<int>(label);
                for_each_padded(around.size(), [&](std::size_t index, bool) {
                    const int seeker = around[index];
                    queue[end] = seeker;
                    end += static_cast<std::size_t>(std::exchange(is_ahead[seeker], 0));
                });
            }
            for (std::size_t index = next; index < end; ++index) queue[index] = mate_[queue[index]];
        }
    }

    // The cover has one node of each pair: the seeker if the search reached its place, else the place.
    Matching result() {
        Matching matching{.mate = std::vector<int>(edges_->size(), -1), .in_cover = std::vector<char>(edges_->size())};
        for (const int place : places_) {
            const int seeker = mate_[place];
            if (seeker < 0) continue;
            matching.mate[place] = seeker;
            matching.mate[seeker] = place;
            matching.in_cover[label_[place] == unreachable ? place : seeker] = 1;
            ++matching.pairs;
        }
        if (meter_->stopped()) matching.in_cover.clear();
        return matching;
    }

    const Lists* edges_;
    Meter* meter_;
    std::vector<int> places_;
    std::vector<int> active_;
    std::vector<int> label_;
    std::vector<int> mate_;
    // For the search: the matched seekers that it has not reached yet.
    std::vector<char> is_ahead_;
    std::vector<int> queue_;
};

}  // namespace

Matching maximum_matching(const Lists& edges, const std::vector<char>& is_left, Meter& meter) {
    return PushRelabel(edges, is_left, meter).run();
}

}  // namespace fewest::graph
