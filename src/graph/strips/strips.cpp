#include "graph/strips/strips.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include "graph/strips/demands.hpp"
#include "graph/strips/joining.hpp"

namespace fewest::graph {
namespace {

// The vertices of each strip: those in its columns, and the far ends of edges that no strip would hold otherwise.
std::vector<Vertices> strip_members(const Graph& graph, int width) {
    const auto by_column = [](Point a, Point b) { return a.column < b.column; };
    const int left = std::min_element(graph.points.begin(), graph.points.end(), by_column)->column;
    const int columns = std::max_element(graph.points.begin(), graph.points.end(), by_column)->column - left + 1;
    const int step = (5 * width + 4) / 8;
    const int count = columns <= width ? 1 : (columns - width + step - 1) / step + 1;

    // Strips start evenly, so that each column lies in a run of them.
    std::vector<int> first_strip(columns, count);
    std::vector<int> last_strip(columns, 0);
    for (int strip = 0; strip < count; ++strip) {
        const int start = count == 1 ? 0 : strip * (columns - width) / (count - 1);
        for (int column = start; column < std::min(start + width, columns); ++column) {
            first_strip[column] = std::min(first_strip[column], strip);
            last_strip[column] = strip;
        }
    }
    std::vector<Vertices> members(count);
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const int column = graph.points[vertex].column - left;
        for (int strip = first_strip[column]; strip <= last_strip[column]; ++strip) members[strip].push_back(vertex);
        for (const int neighbour : graph.edges[vertex]) {
            const int strip = last_strip[graph.points[neighbour].column - left];
            if (strip < first_strip[column] && (members[strip].empty() || members[strip].back() != vertex)) {
                members[strip].push_back(vertex);
            }
        }
    }
    std::erase_if(members, [](const Vertices& strip) { return strip.empty(); });
    return members;
}

}  // namespace

std::optional<Strips> Strips::build(const Graph& graph, const Lists& demands, int width, std::int64_t most_nodes,
                                    Meter& meter) {
    Strips result;
    result.are_whole_ = demands.size() == 0;
    Subgraphs subgraphs(graph);
    std::vector<Lists> edges;
    for (Vertices& vertices : strip_members(graph, width)) {
        edges.push_back(subgraphs.induced_by(vertices, meter).edges);
        result.strips_.emplace_back().vertices = std::move(vertices);
    }
    std::atomic<std::size_t> next = 0;
    std::atomic<std::int64_t> nodes = 0;
    // Demands make a diagram slow to build. It has only a third of its bytes yet, so three may grow at once.
    meter.run_workers(result.are_whole_ ? 1 : std::min(meter.watch().threads(), 3), [&](int, Meter& own) {
        for (std::size_t index = next++; index < edges.size() && nodes <= most_nodes && !own.stopped();
             index = next++) {
            Strip& strip = result.strips_[index];
            auto diagram =
                Diagram::build(edges[index], demands_within(demands, strip.vertices), most_nodes - nodes, own);
            nodes += diagram ? diagram->size : most_nodes + 1;
            if (diagram) strip.diagram = std::move(*diagram);
        }
    });
    if (nodes > most_nodes || meter.stopped()) return std::nullopt;
    result.nodes_ = nodes;
    result.set_dues(graph);
    result.index_places();
    for (Strip& strip : result.strips_) {
        for (const int vertex : strip.vertices) {
            strip.shares.push_back(static_cast<double>(result.dues_[vertex]) / result.highest_due_ /
                                   static_cast<double>(result.places_of(vertex).size()));
        }
    }
    return result;
}

std::optional<Strips> Strips::joined_in_pairs(const Graph& graph, Worth target, std::int64_t most_nodes,
                                              Meter& meter) const {
    const std::int64_t slack = (heaviest_together() - target * unit_) / grain_;
    Strip empty;
    empty.heaviest = {{Diagram::no_path, 0}};
    std::vector<std::optional<Strip>> wider((strips_.size() + 1) / 2);
    std::atomic<std::size_t> next_pair = 0;
    std::atomic<std::int64_t> nodes_left = most_nodes;
    meter.run_workers(nodes_ < least_threaded_work() ? 1 : meter.watch().threads(), [&](int, Meter& own) {
        for (std::size_t pair = next_pair++; pair < wider.size(); pair = next_pair++) {
            const Strip& right = 2 * pair + 1 < strips_.size() ? strips_[2 * pair + 1] : empty;
            wider[pair] = joined(strips_[2 * pair], right, slack, nodes_left, own);
        }
    });
    Strips result;
    for (std::optional<Strip>& strip : wider) {
        if (!strip) return std::nullopt;
        result.nodes_ += strip->diagram.size;
        result.strips_.push_back(std::move(*strip));
    }
    result.set_dues(graph);
    result.least_worth_ = std::max(least_worth_, target);
    result.index_places();
    return result;
}

// Every path weighs less than half of Diagram::no_path, even with the shares at their largest.
void Strips::set_dues(const Graph& graph) {
    std::size_t longest_strip = 1;
    for (const Strip& strip : strips_) longest_strip = std::max(longest_strip, strip.vertices.size());
    const auto room =
        static_cast<std::int32_t>(std::min<std::size_t>(1 << 20, (std::size_t{1} << 26U) / longest_strip));
    const int heaviest = graph.heaviest_weight();
    unit_ = std::clamp(room / heaviest, 1, 1 << 14);
    grain_ = (heaviest + room - 1) / room;
    // Rounding up keeps the bound true.
    const auto due_of = [&](int weight) { return (weight * unit_ + grain_ - 1) / grain_; };
    for (int vertex = 0; vertex < graph.size(); ++vertex) dues_.push_back(due_of(graph.weight(vertex)));
    highest_due_ = due_of(heaviest);
}

void Strips::index_places() {
    place_starts_.assign(dues_.size() + 1, 0);
    for (const Strip& strip : strips_) {
        for (const int vertex : strip.vertices) ++place_starts_[vertex + 1];
    }
    std::partial_sum(place_starts_.begin(), place_starts_.end(), place_starts_.begin());
    places_.resize(place_starts_.back());
    std::vector<int> next = place_starts_;
    for (int index = 0; index < std::ssize(strips_); ++index) {
        int layer = 0;
        for (const int vertex : strips_[index].vertices) places_[next[vertex]++] = {index, layer++};
    }
}

std::optional<std::int64_t> Strips::certify(Meter& meter) {
    for (Strip& strip : strips_) strip.weights.resize(strip.shares.size());
    for (int vertex = 0; vertex + 1 < std::ssize(place_starts_); ++vertex) {
        const auto places = places_of(vertex);
        std::int32_t missing = dues_[vertex];
        for (const Place place : places) {
            Strip& strip = strips_[place.strip];
            const double share = strip.shares[place.layer];
            strip.weights[place.layer] =
                std::abs(share) < largest_share ? static_cast<std::int32_t>(share * highest_due_) : 0;
            missing -= strip.weights[place.layer];
        }
        std::int32_t& last = strips_[places.back().strip].weights[places.back().layer];
        last += missing;
        if (std::abs(last) <= largest_share * highest_due_) continue;
        for (const Place place : places) strips_[place.strip].weights[place.layer] = 0;
        last = dues_[vertex];
    }
    std::atomic<std::size_t> next = 0;
    meter.run_workers(nodes_ < least_threaded_work() ? 1 : meter.watch().threads(), [&](int, Meter& own) {
        for (std::size_t index = next++; index < strips_.size(); index = next++) {
            strips_[index].diagram.weigh(strips_[index].weights, strips_[index].heaviest, own);
        }
    });
    if (meter.stopped()) return std::nullopt;
    // The strips say nothing of the sets that they have left out.
    return std::max(heaviest_together(), least_worth_ * unit_ - 1);
}

std::int64_t Strips::heaviest_together() const {
    std::int64_t sum = 0;
    for (const Strip& strip : strips_) sum += std::int64_t{grain_} * strip.heaviest.front()[Diagram::root];
    return sum;
}

}  // namespace fewest::graph
