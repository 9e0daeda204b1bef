#include "graph/counting/census.hpp"

#include <limits>
#include <optional>
#include <utility>

#include "core/ensure.hpp"
#include "graph/counting/sweep_count.hpp"
#include "graph/counting/tree_count.hpp"
#include "graph/pricing/relaxation.hpp"
#include "graph/strips/strip_search.hpp"

namespace fewest::graph {
namespace {

// The vertices that prices do not rule out of every set worth `least`. On large mixed boards no slider is left.
Vertices hopeful_vertices(const Graph& graph, Worth least, Meter& meter) {
    constexpr int rounds = 200;
    if (least <= 0 || graph.size() <= largest_branched_component() ||
        !meter.afford(std::uint64_t{64} * graph.extent())) {
        return all_vertices(graph.size());
    }
    Program program = program_of(graph, meter);
    if (meter.stopped()) return {};
    Relaxation relaxation;
    relaxation.start(program);
    for (int round = 0; round < rounds && !meter.spend(program.extent()); ++round) relaxation.improve();
    const std::int64_t slack = relaxation.certify(program) - least * program.scale.parts;
    Vertices hopeful;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (-relaxation.profit(vertex) <= slack) hopeful.push_back(vertex);
    }
    return hopeful;
}

struct Counted {
    Ending ending = Ending::out_of_reach;
    Spectrum spectrum{};
    std::unique_ptr<Catalogue> catalogue{};
};

// Wider strips cost more and leave the sweep less. So a sweep may cost ten times its strips before they are widened.
Counted count_by_strips(const Graph& graph, Worth optimum, int within, bool keeps_sets, Meter& meter) {
    constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
    StripSearch search(graph, meter);
    Incumbent ignored(graph);
    Counted counted;
    const auto try_with = [&](const Strips& strips, std::int64_t work) {
        counted.ending = count_by_sweep(search.graph(), strips, optimum, within, work, counted.spectrum, meter);
        if (counted.ending != Ending::finished || !keeps_sets) return;
        counted.catalogue = catalogue_by_sweep(search.graph(), strips, optimum, search.origins(), meter);
    };
    std::optional<Strips> widest;
    const std::int64_t start = meter.spent();
    while (counted.ending != Ending::finished && !search.is_exhausted() && !meter.stopped()) {
        // The last strips are kept in case no wider ones fit.
        const auto held = static_cast<std::uint64_t>(widest ? widest->nodes() * Strips::bytes_per_node : 0);
        std::optional<Strips> strips = search.next_strips(ignored, meter.watch().memory_limit() - held, meter);
        if (!strips) continue;
        widest = std::move(strips);
        const bool is_exact = widest->all().size() == 1;
        try_with(*widest, is_exact ? unlimited : 10 * (meter.spent() - start));
        if (is_exact) return counted;
    }
    if (counted.ending == Ending::paused && widest) try_with(*widest, unlimited);
    return counted;
}

Counted count_component(const Graph& graph, Worth optimum, int within, bool keeps_sets, Meter& meter) {
    if (graph.lines() == 0 && graph.size() > largest_branched_component()) {
        Counted counted = count_by_strips(graph, optimum, within, keeps_sets, meter);
        if (counted.ending != Ending::out_of_reach) return counted;
    }
    if (graph.size() > TreeCount::most_vertices) return {};
    auto tree = std::make_unique<TreeCount>(graph, optimum, within);
    Spectrum spectrum = tree->run(meter);
    return {Ending::finished, std::move(spectrum), std::move(tree)};
}

// Multiplies in a balanced tree, since one by one the work would be the square of the digits.
class Product {
public:
    Product(int within, Meter& meter) : within_(within), meter_(&meter) {}

    void multiply(Spectrum factor) {
        for (int done = factors_++; done % 2 == 1; done /= 2) factor = factor.times(pop(), within_, *meter_);
        pending_.push_back(std::move(factor));
    }

    Spectrum result() {
        Spectrum product{0, {1}};
        while (!pending_.empty()) product = product.times(pop(), within_, *meter_);
        return product;
    }

private:
    Spectrum pop() {
        Spectrum last = std::move(pending_.back());
        pending_.pop_back();
        return last;
    }

    int within_;
    Meter* meter_;
    int factors_ = 0;
    std::vector<Spectrum> pending_;
};

}  // namespace

Ending Census::count(const Graph& graph, std::span<const int> best, int within, bool keeps_sets, Meter& meter) {
    // Each level takes a count in every spectrum that is being worked on.
    const Worth levels = std::min<Worth>(within, graph.worth_of(best));
    if (!meter.afford(8 * sizeof(BigCount) * static_cast<std::uint64_t>(levels))) return Ending::out_of_memory;
    const Vertices hopeful = hopeful_vertices(graph, graph.worth_of(best) - within, meter);
    const Graph core = Subgraphs(graph).induced_by(hopeful, meter);
    const Lists components = components_of(core, meter);
    std::vector<char> is_in_best(graph.size(), 0);
    for (const int vertex : best) is_in_best[vertex] = 1;

    Product product(within, meter);
    Subgraphs subgraphs(core);
    for (int component = 0; component < components.size(); ++component) {
        const Graph subgraph = subgraphs.induced_by(components[component], meter);
        if (meter.stopped()) break;
        Vertices members;
        Vertices own_best;
        for (const int vertex : components[component]) {
            members.push_back(hopeful[vertex]);
            if (is_in_best[hopeful[vertex]] != 0) own_best.push_back(hopeful[vertex]);
        }
        Counted counted = count_component(subgraph, graph.worth_of(own_best), within, keeps_sets, meter);
        if (meter.stopped()) break;
        if (counted.ending != Ending::finished) return counted.ending;
        if (keeps_sets && counted.spectrum.counts[0] == 1) {
            shared_.insert(shared_.end(), own_best.begin(), own_best.end());
        } else if (keeps_sets) {
            parts_.push_back({std::move(members), counted.spectrum.counts[0], std::move(counted.catalogue)});
        }
        product.multiply(std::move(counted.spectrum));
    }
    spectrum_ = product.result();
    if (meter.stopped()) return Ending::stopped;
    ensure(spectrum_.best == graph.worth_of(best), "a count that contradicts the minimum");
    return Ending::finished;
}

Vertices Census::Part::set_at(const BigCount& number, Meter& meter) const {
    Vertices set = catalogue->set_at(number, meter);
    for (int& vertex : set) vertex = vertices[vertex];
    return set;
}

// The parts' numbers turn like the wheels of an odometer.
void Census::list(const std::function<bool(const Vertices&)>& visit, Meter& meter) {
    std::vector<BigCount> numbers(parts_.size());
    std::vector<Vertices> sets(parts_.size());
    for (std::size_t turned = parts_.size();;) {
        Vertices set = shared_;
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            if (part <= turned) sets[part] = parts_[part].set_at(numbers[part], meter);
            set.insert(set.end(), sets[part].begin(), sets[part].end());
        }
        if (meter.stopped() || !visit(set)) return;
        for (turned = 0; turned < parts_.size() && ++numbers[turned] == parts_[turned].best_sets; ++turned)
            numbers[turned] = 0;
        if (turned == parts_.size()) return;
    }
}

std::vector<double> Census::shares(int vertices, Meter& meter) {
    std::vector<double> shares(vertices, 0);
    for (const int vertex : shared_) shares[vertex] = 1;
    for (const Part& part : parts_) {
        const std::vector<double> own = part.catalogue->shares(meter);
        for (std::size_t vertex = 0; vertex < own.size(); ++vertex) shares[part.vertices[vertex]] = own[vertex];
    }
    return shares;
}

Vertices Census::sample(Random& random, Meter& meter) {
    Vertices set = shared_;
    for (const Part& part : parts_) {
        const Vertices drawn = part.set_at(uniform_below(part.best_sets, random), meter);
        set.insert(set.end(), drawn.begin(), drawn.end());
    }
    return set;
}

}  // namespace fewest::graph
