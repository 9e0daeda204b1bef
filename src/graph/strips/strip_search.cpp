#include "graph/strips/strip_search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "graph/strips/polish.hpp"
#include "graph/strips/sweep.hpp"

namespace fewest::graph {
namespace {

int span_of(const Graph& graph, std::int16_t Point::* axis) {
    const auto [low, high] = std::minmax_element(graph.points.begin(), graph.points.end(),
                                                 [&](Point a, Point b) { return a.*axis < b.*axis; });
    return (*high).*axis - (*low).*axis + 1;
}

}  // namespace

StripSearch::StripSearch(const Graph& graph, Meter& meter, int first_width)
    : origins_(graph.size()),
      width_(first_width),
      node_allowance_(std::min<std::int64_t>(std::int64_t{1500} * graph.size(), 1 << 25)) {
    const bool turned = 4 * span_of(graph, &Point::column) > 5 * span_of(graph, &Point::row);
    std::iota(origins_.begin(), origins_.end(), 0);
    if (turned) {
        std::stable_sort(origins_.begin(), origins_.end(),
                         [&](int a, int b) { return graph.points[a].column < graph.points[b].column; });
    }
    graph_ = Subgraphs(graph).induced_by(origins_, meter);
    for (Point& point : graph_.points) {
        if (turned) std::swap(point.row, point.column);
    }
}

std::optional<Strips> StripSearch::next_strips(Incumbent& best, std::uint64_t memory, Meter& meter) {
    if (out_of_memory_ || meter.stopped()) return std::nullopt;
    // The diagrams may have three quarters of the memory, and the sweep the rest.
    const auto most_nodes = static_cast<std::int64_t>(memory / 4 * 3 / Strips::bytes_per_node);
    auto strips = Strips::build(graph_, width_, std::min(most_nodes, node_allowance_), meter);
    if (!strips) {
        // Diagrams that grow faster than expected wait for a later turn. If none has fitted yet, they start narrower.
        if (std::isinf(worth_) && width_ > 4) {
            width_ -= 2;
        } else {
            out_of_memory_ = node_allowance_ >= most_nodes;
            node_allowance_ = std::min(most_nodes, 4 * node_allowance_);
        }
        return std::nullopt;
    }
    node_allowance_ = std::max(node_allowance_, 12 * strips->nodes());
    // Dense graphs grow manyfold with each column.
    const std::int64_t nodes_per_vertex = strips->nodes() / graph_.size();
    const bool grows_fast = static_cast<double>(nodes_per_vertex) > std::pow(1.8, width_);
    width_ = std::min(width_ + (grows_fast ? 2 : std::max(4, width_ / 6)), 1 << 16);
    cool(*strips, best, meter);
    if (meter.stopped()) strips.reset();
    return strips;
}

void StripSearch::widen(Incumbent& best, std::uint64_t memory, Meter& meter) {
    const std::optional<Strips> strips = next_strips(best, memory, meter);
    if (!strips) return;
    const std::int64_t nodes_per_vertex = strips->nodes() / graph_.size();
    // A beam of this size costs about as much as the cooling. A narrow sweep goes first, to raise the target.
    least_beam_ = std::min(std::max<std::uint64_t>(2 * least_beam_, 16 * nodes_per_vertex), memory);
    const std::uint64_t beam =
        std::min(least_beam_ / (1 + strips->all().size() / 16), widest_beam(graph_, *strips, memory / 4));
    for (const std::uint64_t size : {beam / 8 + 1, beam + 1}) {
        if (best.proven() || meter.stopped()) return;
        SweepResult result = sweep(graph_, *strips, best.worth() + 1, static_cast<std::size_t>(size), meter);
        for (int& vertex : result.set) vertex = origins_[vertex];
        best.offer(std::move(result.set));
        best.cap(result.bound);
        if (size <= beam) polish_best(*strips, best, meter);
    }
}

void StripSearch::polish_best(const Strips& strips, Incumbent& best, Meter& meter) {
    std::vector<char> was_in(graph_.size(), 0);
    for (const int origin : best.set()) was_in[origin] = 1;
    std::vector<char> is_in;
    for (const int origin : origins_) is_in.push_back(was_in[origin]);
    Random random(static_cast<std::uint64_t>(meter.spent()));
    // A gain needs neighbouring strips to drift together, which takes longer on a large graph.
    const int passes = std::min(8 + graph_.size() / 250, 40);
    for (int pass = 0; pass < passes && !best.proven() && !meter.stopped(); ++pass) {
        polish(graph_, strips, is_in, random, meter);
        Vertices set;
        for (int vertex = 0; vertex < graph_.size(); ++vertex) {
            if (is_in[vertex] != 0) set.push_back(origins_[vertex]);
        }
        best.offer(std::move(set));
    }
}

// Leaves the strips certified, unless the meter stops.
void StripSearch::cool(Strips& strips, Incumbent& best, Meter& meter) {
    // Shares must travel across all strips, so a large graph needs more passes to settle.
    // The first round is brief, since it often suffices.
    const int balances_per_temperature = std::isinf(worth_) ? 2 : std::min(4 + graph_.size() / 1200, 8);
    const bool has_seams = strips.all().size() > 1;
    std::optional<std::int64_t> warmer_bound;
    for (const double temperature : {0.16, 0.08, 0.04, 0.02, 0.01, 0.0}) {
        for (int done = 0; done < balances_per_temperature && has_seams; ++done) strips.balance(temperature, meter);
        const auto bound = strips.certify(meter);
        if (!bound) return;
        // In the cold, the counts of a wide strip can lie too far apart for a double.
        if (warmer_bound && *bound > *warmer_bound) {
            strips.restore_warmer_shares();
            strips.certify(meter);
            return;
        }
        warmer_bound = bound;
        best.cap(*bound / strips.unit());
        worth_ = static_cast<double>(*bound) / strips.unit();
        if (!has_seams || best.proven()) return;
    }
}

}  // namespace fewest::graph
