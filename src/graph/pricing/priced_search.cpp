#include "graph/pricing/priced_search.hpp"

#include <algorithm>
#include <cmath>

#include "graph/heuristics/greedy.hpp"
#include "graph/pricing/relaxation.hpp"

namespace fewest::graph {
namespace {

// One step of the bound is a typical weight. The last two steps are one, which asks for anything better than the best.
Worth next_target(const Incumbent& best, Scale scale) {
    return best.gap() <= 2 * scale.typical ? best.worth() + 1 : best.bound() + 1 - scale.typical;
}

}  // namespace

void PricedSearch::run(Incumbent& best, std::int64_t work, Meter& meter) {
    const std::int64_t end = meter.spent() + work;
    while (!best.proven() && !meter.stopped() && meter.spent() < end) {
        if (!program_) {
            begin(best, meter);
        } else if (cuts_) {
            tighten(best, *program_, *cuts_, meter);
        } else {
            branch(best, *program_, end - meter.spent(), meter);
        }
    }
}

void PricedSearch::branch(Incumbent& best, const Program& program, std::int64_t work, Meter& meter) {
    const bool saves = record_ != nullptr && record_->saves();
    if (!branching_ && saves && !record_->branching.empty()) {
        tasks::Unpacker saved(record_->branching);
        const auto target = saved.number<Worth>();
        branching_.emplace(program, target, read_nodes(saved, *graph_));
    }
    Branching& branching = branching_ ? *branching_ : branching_.emplace(program, next_target(best, program.scale));
    const Ending ending = branching.run(best, saves ? std::min(work, work_between_notes()) : work, meter);
    if (saves) {
        tasks::Packer note;
        if (ending != Ending::finished) write_nodes(branching.open_nodes(), note.number(branching.target()));
        record_->branching = note.take();
    }
    if (ending == Ending::finished) branching_.reset();
}

std::uint64_t PricedSearch::bytes() const noexcept {
    // Before branching: the rows with room for cuts, and the cut finder's lists.
    return branching_ ? branching_->bytes() : std::uint64_t{64} * static_cast<std::uint64_t>(graph_->extent());
}

void PricedSearch::begin(Incumbent& best, Meter& meter) {
    if (!meter.afford(bytes())) return;
    Program& program = program_.emplace(program_of(*graph_, meter));
    relax(best, program, meter);
    if (!best.proven() && !meter.stopped()) cuts_.emplace(*graph_, program);
}

void PricedSearch::tighten(Incumbent& best, Program& program, CutFinder& cuts, Meter& meter) {
    const double before = worth_;
    const int cliques = cuts.add_cliques(meter);
    const bool cliques_stall = cliques == 0 || weak_rounds_ > 0;
    const bool wants_cycles =
        graph_->lines() == 0 || (cliques_stall && graph_->size() > most_vertices_without_cycles());
    const int cycles = wants_cycles ? cuts.add_odd_cycles(meter) : 0;
    if (cliques + cycles > 0) relax(best, program, meter);
    cuts.drop_idle_rows();
    const double gap = std::max<double>(program.scale.typical, before - static_cast<double>(best.worth()));
    if (!(before - worth_ > least_gain_of_cuts() * gap)) ++weak_rounds_;
    // A large graph gets more tries, since branching multiplies its scattered gaps.
    if (weak_rounds_ == std::clamp(graph_->size() / 400, 2, 8)) cuts_.reset();
}

void PricedSearch::relax(Incumbent& best, Program& program, Meter& meter) {
    if (meter.stopped()) return;
    Relaxation relaxation;
    relaxation.start(program);
    int close_rounds = 0;
    for (int round = 1; round <= most_rounds && !best.proven(); ++round) {
        const Relaxation::Estimate estimate = relaxation.improve(is_swinging_);
        worth_ = estimate.worth * program.scale.typical;
        if (estimate.bound * program.scale.typical < static_cast<double>(best.bound())) {
            best.cap(relaxation.certify(program) / program.scale.parts);
        }
        close_rounds += static_cast<int>(std::abs(estimate.bound - estimate.worth) < 0.1);
        // By now the bound and the values agree within a few hundredths, unless they swing.
        if (round == settling_rounds && estimate.bound > 1.5 * estimate.worth) is_swinging_ = true;
        if (meter.spend(program.extent() * (is_swinging_ ? 2 : 1)) || close_rounds == 5) break;
    }
    if (meter.stopped()) return;

    Vertices likely;
    for (int vertex = 0; vertex < program.vertices; ++vertex) {
        if (program.values[vertex] > 0.25F) likely.push_back(vertex);
    }
    std::stable_sort(likely.begin(), likely.end(), [&](int a, int b) { return program.values[a] > program.values[b]; });
    best.offer(greedy_set(*graph_, likely));
}

}  // namespace fewest::graph
