#include "graph/strips/strip_search.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "graph/pricing/program.hpp"
#include "graph/strips/layout.hpp"
#include "graph/strips/polish.hpp"
#include "graph/strips/sweep.hpp"

namespace fewest::graph {
namespace {

int span_of(const std::vector<Point>& points, std::int16_t Point::* axis) {
    const auto [low, high] =
        std::minmax_element(points.begin(), points.end(), [&](Point a, Point b) { return a.*axis < b.*axis; });
    return (*high).*axis - (*low).*axis + 1;
}

// The diagrams may have three quarters of the memory, and the sweep the rest.
std::int64_t nodes_within(std::uint64_t memory) {
    return static_cast<std::int64_t>(memory / 4 * 3 / Strips::bytes_per_node);
}

// Joined strips inherit shares that are nearly right, so they need no warmth. Leaves them certified, unless stopped.
void rebalance(Strips& strips, Incumbent& best, Meter& meter) {
    constexpr int steps = 3;
    constexpr int balances_per_step = 3;
    for (int step = 0;; ++step) {
        const auto bound = strips.certify(meter);
        if (!bound) return;
        best.cap(*bound / strips.unit());
        if (step == steps || best.bound() < strips.least_worth() || strips.all().size() == 1) return;
        for (int done = 0; done < balances_per_step; ++done) strips.balance(0, meter);
    }
}

}  // namespace

StripSearch::StripSearch(const Graph& graph, Meter& meter, int first_width)
    : typical_weight_(scale_of(graph).typical),
      width_(first_width),
      node_allowance_(std::min<std::int64_t>(std::int64_t{1500} * graph.size(), 1 << 25)) {
    std::vector<Point> points = graph.points.empty() ? points_by_distances(graph, meter) : graph.points;
    is_exhausted_ = points.empty();
    if (is_exhausted_) return;
    if (4 * span_of(points, &Point::column) > 5 * span_of(points, &Point::row)) {
        for (Point& point : points) std::swap(point.row, point.column);
    }
    origins_ = in_reading_order(points);
    graph_ = Subgraphs(graph).induced_by(origins_, meter);
    graph_.points.clear();
    for (const int origin : origins_) graph_.points.push_back(points[origin]);
}

std::optional<Strips> StripSearch::next_strips(Incumbent& best, std::uint64_t memory, Meter& meter) {
    if (is_exhausted_ || meter.stopped()) return std::nullopt;
    const std::int64_t most_nodes = nodes_within(memory);
    auto strips = Strips::build(graph_, width_, std::min(most_nodes, node_allowance_), meter);
    if (!strips) {
        // Diagrams that grow faster than expected wait for a later turn. If none has fitted yet, they start narrower.
        if (std::isinf(worth_) && width_ > 4) {
            width_ -= 2;
        } else {
            is_exhausted_ = node_allowance_ >= most_nodes;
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
    std::optional<Strips> strips = next_strips(best, memory, meter);
    if (!strips) return;
    // A sweep with this beam costs a fraction of the cooling.
    least_beam_ = std::min(std::max<std::uint64_t>(2 * least_beam_, 2 * strips->nodes() / graph_.size()), memory);
    const std::uint64_t beam =
        1 + std::min(least_beam_ / (1 + strips->all().size() / 16), widest_beam(graph_, *strips, memory / 4));
    sweep_with(*strips, beam, best, meter);
    polish_best(*strips, best, meter);

    // Joining gains about one piece. With more to spare than that, it would leave out next to nothing.
    auto target = static_cast<Worth>(std::ceil(worth_ - 1.25 * typical_weight_));
    const std::int64_t allowance = 8 * strips->nodes();
    while (strips->all().size() > 1) {
        target = std::max(target, best.worth() + 1);
        if (best.bound() < target) return;
        const std::int64_t most_nodes = std::min(allowance, nodes_within(memory) - strips->nodes());
        strips = strips->joined_in_pairs(graph_, target, most_nodes, meter);
        if (!strips) return;
        rebalance(*strips, best, meter);
        sweep_with(*strips, beam, best, meter);
    }
}

// Even a set that is a little worse than the best one is useful, since it mostly fails in other places.
void StripSearch::sweep_with(const Strips& strips, std::uint64_t beam, Incumbent& best, Meter& meter) const {
    if (best.proven() || meter.stopped()) return;
    const Worth least = best.worth() - Worth{5} * typical_weight_;
    const SweepResult result = sweep(graph_, strips, least, static_cast<std::size_t>(beam), meter);
    best.cap(result.bound);
    std::vector<char> is_in = members_of(best);
    mix_in(graph_, result.set, is_in, meter);
    offer(is_in, best);
}

void StripSearch::polish_best(const Strips& strips, Incumbent& best, Meter& meter) const {
    std::vector<char> is_in = members_of(best);
    Random random(static_cast<std::uint64_t>(meter.spent()));
    // A gain needs neighbouring strips to drift together, which takes longer on a large graph.
    const int passes = std::min(4 + graph_.size() / 400, 30);
    for (int pass = 0; pass < passes && !best.proven() && !meter.stopped(); ++pass) {
        polish(graph_, strips, is_in, random, meter);
        offer(is_in, best);
    }
}

std::vector<char> StripSearch::members_of(const Incumbent& best) const {
    std::vector<char> by_origin(graph_.size(), 0);
    for (const int origin : best.set()) by_origin[origin] = 1;
    std::vector<char> is_in;
    is_in.reserve(origins_.size());
    for (const int origin : origins_) is_in.push_back(by_origin[origin]);
    return is_in;
}

void StripSearch::offer(const std::vector<char>& is_in, Incumbent& best) const {
    Vertices set;
    for (int vertex = 0; vertex < graph_.size(); ++vertex) {
        if (is_in[vertex] != 0) set.push_back(origins_[vertex]);
    }
    best.offer(std::move(set));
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
