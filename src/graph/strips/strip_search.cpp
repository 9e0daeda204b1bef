#include "graph/strips/strip_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "graph/pricing/program.hpp"
#include "graph/strips/demands.hpp"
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

// In heaviest weights. Each halving about halves what the warmth adds to the bound.
constexpr std::array temperatures{0.16, 0.08, 0.04, 0.02, 0.01, 0.0};
constexpr int cooling_steps = temperatures.size();
// Shares settle slowest just above 0. At 0 they soon stick.
constexpr std::array<int, cooling_steps> most_balances{3, 4, 6, 8, 8, 4};

}  // namespace

StripSearch::StripSearch(const Graph& graph, Meter& meter, int first_width, Record* record)
    : record_(record != nullptr && record->saves() ? record : nullptr),
      typical_weight_(scale_of(graph).typical),
      width_(first_width),
      node_allowance_(std::min<std::int64_t>(first_nodes_per_vertex() * graph.size(), 1 << 25)) {
    if (record_ != nullptr && !record_->round.empty()) {
        tasks::Unpacker saved(record_->round);
        width_ = saved.number<int>();
        node_allowance_ = saved.number<std::int64_t>();
        least_beam_ = saved.number();
        worth_ = __builtin_bit_cast(double, saved.number());
        first_nodes_ = saved.number<std::int64_t>();
        steps_ = saved.number<int>();
        shares_ = saved.text();
        tasks::Unpacker::require(width_ > 0 && steps_ >= 0);
    }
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

void StripSearch::write_note() const {
    if (record_ == nullptr) return;
    tasks::Packer packer;
    packer.number(width_).number(node_allowance_).number(least_beam_).number(__builtin_bit_cast(std::uint64_t, worth_));
    record_->round = packer.number(first_nodes_).number(steps_).text(shares_).take();
}

void StripSearch::count_step(const Strips& strips, const Meter& meter) {
    ++steps_;
    if (record_ == nullptr || meter.stopped()) return;
    shares_ = strips.saved_shares();
    write_note();
}

std::optional<Strips> StripSearch::cooled_strips(const Lists& demands, Incumbent& best, std::uint64_t memory,
                                                 Meter& meter) {
    if (is_exhausted_ || meter.stopped()) return std::nullopt;
    const std::int64_t most_nodes = nodes_within(memory);
    auto strips = Strips::build(graph_, demands, width_, std::min(most_nodes, node_allowance_), meter);
    if (!strips) {
        steps_ = 0;
        shares_.clear();
        // Diagrams that grow faster than expected wait for a later turn. If none has fitted yet, they start narrower.
        if (std::isinf(worth_) && width_ > 4) {
            width_ -= 2;
        } else {
            is_exhausted_ = node_allowance_ >= most_nodes;
            node_allowance_ = std::min(most_nodes, 4 * node_allowance_);
        }
        return std::nullopt;
    }
    first_nodes_ = strips->nodes();
    strips->load_shares(shares_);
    cool(*strips, best, meter);
    if (meter.stopped()) strips.reset();
    return strips;
}

void StripSearch::end_round() {
    steps_ = 0;
    shares_.clear();
    node_allowance_ = std::max(node_allowance_, growth_by_widening() * first_nodes_);
    // Dense graphs grow manyfold with each column.
    const std::int64_t nodes_per_vertex = first_nodes_ / graph_.size();
    const bool grows_fast = static_cast<double>(nodes_per_vertex) > std::pow(1.8, width_);
    width_ = std::min(width_ + (grows_fast ? 2 : std::max(4, width_ / 6)), 1 << 16);
}

std::optional<Strips> StripSearch::next_strips(Incumbent& best, std::uint64_t memory, Meter& meter) {
    std::optional<Strips> strips = cooled_strips({}, best, memory, meter);
    if (strips) end_round();
    return strips;
}

// A sweep with this beam costs a fraction of the cooling, which is brief in the first round.
std::uint64_t StripSearch::wanted_beam(std::uint64_t memory) const {
    constexpr std::uint64_t first_beam = 32;
    if (least_beam_ == 0) return first_beam;
    return std::min(2 * std::max<std::uint64_t>(least_beam_, first_nodes_ / graph_.size()), memory);
}

std::optional<Strips> StripSearch::saved_strips(int& steps, std::uint64_t memory) {
    if (record_ == nullptr || record_->joined_strips.empty()) return std::nullopt;
    const std::string bytes = std::exchange(record_->joined_strips, {});
    tasks::Unpacker saved(bytes);
    if (saved.numbers<int>() != origins_ || saved.number<std::int64_t>() > nodes_within(memory)) return std::nullopt;
    beam_ = saved.number();
    steps = saved.number<int>();
    return Strips::read(graph_, saved);
}

void StripSearch::widen(Incumbent& best, std::uint64_t memory, Meter& meter) {
    int joined_steps = 0;
    std::optional<Strips> strips = saved_strips(joined_steps, memory);
    if (!strips) {
        // The first round mostly suffices without demands.
        strips = cooled_strips(least_beam_ == 0 ? Lists() : demands_of(graph_, meter), best, memory, meter);
        if (!strips) return;
        beam_ = wanted_beam(memory) / (1 + strips->all().size() / 16);
        while (steps_ < cooling_steps + 2 && !meter.stopped()) {
            // The proof can do without these two, so one that outlasts a run is not tried again by the next.
            count_step(*strips, meter);
            steps_ == cooling_steps + 1 ? sweep_with(*strips, best, memory, meter)
                                        : polish_best(*strips, best, memory, meter);
        }
        strips = joined_further(*strips, worth_ - gain_of_all_joinings() * typical_weight_, best, memory, meter);
    }
    if (strips) work_on_joined(std::move(*strips), joined_steps, best, memory, meter);
    if (meter.stopped()) return;
    least_beam_ = wanted_beam(memory);
    end_round();
    write_note();
}

std::optional<Strips> StripSearch::joined_further(const Strips& strips, double within_reach, const Incumbent& best,
                                                  std::uint64_t memory, Meter& meter) const {
    const Worth target =
        std::max({static_cast<Worth>(std::ceil(within_reach)), strips.least_worth(), best.worth() + 1});
    if (strips.all().size() == 1 || best.bound() < target || meter.stopped()) return std::nullopt;
    const std::int64_t most_nodes = std::min(growth_by_joining() * first_nodes_, nodes_within(memory) - strips.nodes());
    return strips.joined_in_pairs(graph_, target, most_nodes, meter);
}

// Joined strips inherit shares that are nearly right, so they need no warmth.
void StripSearch::work_on_joined(Strips strips, int steps, Incumbent& best, std::uint64_t memory, Meter& meter) {
    constexpr int balancing_steps = 9;
    constexpr int balances_per_bound = 3;
    for (auto bound = strips.certify(meter); bound; bound = strips.certify(meter)) {
        best.cap(*bound / strips.unit());
        if (steps < balancing_steps && best.bound() >= strips.least_worth() && strips.all().size() > 1) {
            do {
                strips.balance(0, meter);
            } while (++steps % balances_per_bound != 0 && !meter.stopped());
            continue;
        }
        // A joining mostly costs less than a sweep, and leaves it less to do.
        const double within_reach = static_cast<double>(*bound) / strips.unit() - gain_of_joining() * typical_weight_;
        std::optional<Strips> wider =
            steps > balancing_steps ? std::nullopt : joined_further(strips, within_reach, best, memory, meter);
        if (meter.stopped()) break;
        if (!wider) {
            sweep_with(strips, best, memory, meter);
            // If it had a whole run to itself, the same beam would never end.
            if (std::exchange(steps, balancing_steps + 1) > balancing_steps) beam_ /= 2;
            break;
        }
        strips = std::move(*wider);
        steps = 0;
    }
    // Joining them all again could take longer than the next run has. They are too large to write at each save.
    if (record_ == nullptr || !meter.stopped()) return;
    tasks::Packer packer;
    strips.write(packer.numbers(origins_).number(strips.nodes()).number(beam_).number(steps));
    record_->joined_strips = packer.take();
}

void StripSearch::sweep_with(const Strips& strips, Incumbent& best, std::uint64_t memory, Meter& meter) const {
    if (best.proven() || meter.stopped()) return;
    const Worth least = best.worth() - Worth{useful_shortfall()} * typical_weight_;
    const std::uint64_t beam = 1 + std::min(beam_, widest_beam(graph_, strips, memory / 4));
    const SweepResult result = sweep(graph_, strips, least, static_cast<std::size_t>(beam), meter);
    best.cap(result.bound);
    std::vector<char> is_in = members_of(best);
    mix_in(graph_, result.set, is_in, meter);
    offer(is_in, best);
}

void StripSearch::polish_best(const Strips& last, Incumbent& best, std::uint64_t memory, Meter& meter) const {
    // A gain needs neighbouring strips to drift together, which takes longer on a large graph. Near the bound,
    // joining finds it sooner.
    const auto passes = std::min<Worth>({4 + graph_.size() / 400, 30, best.gap() / typical_weight_});
    if (passes == 0 || meter.stopped()) return;
    // Sets that meet the demands cannot drift. These diagrams get no counts, so they fit in the sweep's memory.
    const auto whole =
        last.are_whole() ? std::nullopt : Strips::build(graph_, {}, width_, nodes_within(memory) / 2, meter);
    if (!last.are_whole() && !whole) return;
    const Strips& strips = whole ? *whole : last;
    const int workers = strips.nodes() < least_threaded_work() ? 1 : std::min(meter.watch().threads(), 2);
    const auto seed = static_cast<std::uint64_t>(meter.spent());
    meter.run_workers(workers, [&](int worker, Meter& own) {
        std::vector<char> is_in = members_of(best);
        Random random(seed + worker);
        for (int pass = 0; pass < passes && !best.proven() && !own.stopped(); pass += workers) {
            polish(graph_, strips, is_in, random, own);
            offer(is_in, best);
        }
    });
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
    const int balances_for_size = std::isinf(worth_) ? 2 : 4 + graph_.size() / 1200;
    const bool has_seams = strips.all().size() > 1;
    std::optional<std::int64_t> bound = steps_ > 0 ? strips.certify(meter) : std::nullopt;
    for (; steps_ < cooling_steps; count_step(strips, meter)) {
        for (int done = 0; done < std::min(balances_for_size, most_balances[steps_]) && has_seams; ++done) {
            strips.balance(temperatures[steps_], meter);
        }
        const std::optional<std::int64_t> warmer_bound = std::exchange(bound, strips.certify(meter));
        // In the cold, the counts of a wide strip can lie too far apart for a double.
        const bool is_too_cold = warmer_bound && bound > warmer_bound;
        if (is_too_cold) {
            strips.restore_warmer_shares();
            bound = strips.certify(meter);
        }
        if (!bound) return;
        best.cap(*bound / strips.unit());
        if (is_too_cold || !has_seams || best.proven()) steps_ = cooling_steps - 1;
    }
    if (bound) worth_ = static_cast<double>(*bound) / strips.unit();
}

}  // namespace fewest::graph
