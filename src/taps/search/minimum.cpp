#include "taps/search/minimum.hpp"

#include <algorithm>
#include <new>
#include <string>
#include <utility>

#include "core/grid_access.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/replay.hpp"
#include "taps/search/packing.hpp"
#include "tasks/bytes.hpp"

namespace fewest::taps {
namespace {

bool is_cheaper(const RouteStanding& left, const RouteStanding& right) { return left.cost < right.cost; }
bool is_unsettled(const gf2::Standing& part) { return part.lower_bound < part.weight; }

// Stored checkpoints know `hex` by its picture, and a list for each tile as a matrix if that is small enough.
void describe_moves(const Board& board, tasks::Packer& packer) {
    const BoardAccess::Shape& shape = BoardAccess::shape(board.rules().pattern);
    const auto lists = static_cast<int>(shape.buttons.size());
    Grid matrix;
    if (shape.by_tile && lists <= most_matrix_tiles) matrix = Grid(lists, lists);
    for (int tap = 0; tap < matrix.rows(); ++tap) {
        for (const int tile : shape.buttons[tap]) matrix.set(tap, tile);
    }
    const std::string name = shape.by_tile && matrix.empty() ? "tiles" : board.rules().pattern.text();
    packer.text(name == "hex" ? hex_picture : name).numbers(GridAccess::words(matrix)).number(board.move_columns());
    if (!matrix.empty()) return;
    for (const std::vector<int>& tiles : shape.buttons) packer.numbers(tiles);
}

}  // namespace

Minimiser::Minimiser(Routes& routes, Watch& watch, tasks::Journal journal)
    : routes_(&routes), watch_(&watch), journal_(std::move(journal)) {
    for (Route& route : routes.all()) standings_.push_back({&route, route.cost});
    watch.show_with([this] { return best_so_far(); });
}

Minimiser::~Minimiser() { watch_->show_with(nullptr); }

Result Minimiser::best_so_far() {
    std::unique_lock lock(standings_mutex_);
    Result best = result(Ending::finished);
    lock.unlock();
    replay(routes_->given(), best);
    return best;
}

Ending Minimiser::run(std::optional<int> margin) {
    reach_ = margin ? *margin + 1 : 0;
    // A checkpoint's record of the stages that are done holds only without a margin.
    if (margin) journal_ = {};
    if (!divided_ && (margin || any_open())) {
        if (const Ending ending = divide(); ending != Ending::finished) return ending;
    }
    report();
    for (const gf2::Stage stage : {gf2::Stage::quick, gf2::Stage::sparse, gf2::Stage::thorough}) run_stage(stage);
    // Time that is given is used, even where no proof is in reach.
    while (!margin && watch_->timed() && any_open() && !watch_->poll()) {
        watch_->expect(std::nullopt);
        ++round_;
        run_stage(gf2::Stage::further);
    }
    if (!any_open()) return Ending::finished;
    return watch_->stopped() ? Ending::stopped : short_of_memory_ ? Ending::out_of_memory : Ending::out_of_reach;
}

Ending Minimiser::divide() {
    if (const Ending ending = routes_->divide(*watch_); ending != Ending::finished) return ending;
    divided_ = true;
    short_of_memory_ = routes_->lacks_basis();
    if (routes_->lacks_basis()) journal_ = journal_ / "no basis";
    for (RouteStanding& standing : standings_) {
        standing.bound_by_parts = standing.cost;
        for (const std::unique_ptr<Part>& part : standing.route->parts) {
            standing.parts.push_back(part->first());
            standing.bound_by_parts -= standing.parts.back().weight;
            if (journal_.saves()) resume(standing, standing.parts.size() - 1);
        }
    }
    return Ending::finished;
}

void Minimiser::run_stage(gf2::Stage stage) {
    // The cheaper route first: its result may make the others needless.
    std::stable_sort(standings_.begin(), standings_.end(), is_cheaper);
    for (RouteStanding& standing : standings_) {
        try {
            if (stage == gf2::Stage::sparse && is_open(standing) && !watch_->stopped()) pack(standing);
            search_parts(standing, stage);
        } catch (const std::bad_alloc&) {
            short_of_memory_ = true;
        }
    }
}

bool Minimiser::any_open() const {
    return std::any_of(standings_.begin(), standings_.end(), [&](const auto& route) { return is_open(route); });
}

const RouteStanding& Minimiser::best() const {
    return *std::min_element(standings_.begin(), standings_.end(), is_cheaper);
}

std::int64_t Minimiser::cost() const { return best().cost; }

std::int64_t Minimiser::lower_bound() const {
    std::int64_t bound = standings_.front().lower_bound();
    for (const RouteStanding& standing : standings_) bound = std::min(bound, standing.lower_bound());
    return bound;
}

bool Minimiser::is_open(const RouteStanding& standing) const {
    ensure(standing.lower_bound() <= standing.cost, "a bound that passes a solution");
    return standing.lower_bound() < std::min(standing.cost, cost() + reach_);
}

void Minimiser::report() const { watch_->report(lower_bound(), cost()); }

void Minimiser::pack(RouteStanding& standing) {
    Route& route = *standing.route;
    const tasks::Journal journal = journal_ / ("packing " + std::to_string(route.goal));
    const std::string saved = journal.read();
    const std::int64_t bound = saved.empty() ? packing_bound(routes_->board(), route.goal, *watch_)
                                             : tasks::Unpacker(saved).number<std::int64_t>();
    if (!watch_->stopped()) journal.write(tasks::Packer().number(bound).take());
    route.lower_bound = std::max(route.lower_bound, bound);
    report();
}

void Minimiser::search_parts(RouteStanding& standing, gf2::Stage stage) {
    const auto sharers = static_cast<int>(std::count_if(standing.parts.begin(), standing.parts.end(), is_unsettled));
    for (std::size_t index = 0; index < standing.parts.size() && is_open(standing) && !watch_->stopped(); ++index) {
        gf2::Standing& part = standing.parts[index];
        const tasks::Journal journal = journal_of(standing, index);
        const tasks::Journal stage_done = journal / (stage == gf2::Stage::quick ? "quick" : "sparse");
        if (!is_unsettled(part) || (stage < gf2::Stage::thorough && !stage_done.empty())) continue;

        const std::int64_t cost_elsewhere = standing.cost - part.weight;
        const std::int64_t bound_elsewhere = standing.bound_by_parts - part.lower_bound;
        gf2::Search search(part, *watch_, cost() + reach_ - bound_elsewhere, [&] {
            standing.cost = cost_elsewhere + part.weight;
            standing.bound_by_parts = bound_elsewhere + part.lower_bound;
            if (journal.saves())
                journal.write(tasks::Packer().numbers(part.choice).number(part.weight).number(part.lower_bound).take());
            report();
        });
        search.share(standings_mutex_);
        search.set_round(round_);
        search.record_in(journal);
        search.prove(standing.route->lower_bound - cost_elsewhere);
        const Ending ending = standing.route->parts[index]->run_stage(stage, sharers, search);
        if (ending == Ending::out_of_memory) short_of_memory_ = true;
        if (ending == Ending::out_of_reach && stage < gf2::Stage::thorough) stage_done.write("done");
    }
}

tasks::Journal Minimiser::journal_of(const RouteStanding& standing, std::size_t part) const {
    if (!journal_.saves()) return journal_;
    return journal_ / ("goal " + std::to_string(standing.route->goal)) / ("part " + std::to_string(part));
}

void Minimiser::resume(RouteStanding& standing, std::size_t part) {
    const std::string saved = journal_of(standing, part).read();
    if (saved.empty()) return;
    tasks::Unpacker page(saved);
    gf2::Standing kept{page.numbers(), page.number<std::int64_t>(), page.number<std::int64_t>()};
    tasks::Unpacker::require(kept.choice.size() == standing.parts[part].choice.size());
    standing.cost += kept.weight - standing.parts[part].weight;
    standing.bound_by_parts += kept.lower_bound;
    standing.parts[part] = std::move(kept);
}

Result Minimiser::completed(Result solution, Ending ending) const {
    const RouteStanding& standing = best();
    for (std::size_t index = 0; index < standing.parts.size(); ++index) {
        standing.route->parts[index]->apply(standing.parts[index].choice, solution);
    }
    Result result = routes_->finished(std::move(solution), lower_bound());
    ensure(result.cost.value_or(result.count) == standing.cost, "a solution that does not cost what its search said");
    if (result.status == Status::stopped) result.stop_reason = watch_->reason_for(ending);
    return result;
}

Result Minimiser::result(Ending ending) const { return completed(best().route->first, ending); }

Result Minimiser::take_result(Ending ending) { return completed(std::move(best().route->first), ending); }

std::string describe(const Board& board) {
    const Rules& rules = board.rules();
    tasks::Packer packer;
    packer.text("taps").number(board.rows()).number(board.columns()).number(rules.colours).number(rules.wrap);
    describe_moves(board, packer);
    packer.numbers(GridAccess::words(board.holes()))
        .numbers(GridAccess::words(board.locked()))
        .numbers(board.weights());
    packer.number(goal_count(board));
    if (rules.colours > 2) {
        packer.numbers(turns_to(board, 0));
    } else {
        const Grid change = change_to(board, 0);
        packer.numbers(GridAccess::words(change));
    }
    const Grid& exempt = BoardAccess::exempt(board);
    if (!exempt.empty()) packer.text("any colour").numbers(GridAccess::words(exempt));
    if (board.weight_scale().decimals != 0) packer.text("decimals").number(board.weight_scale().decimals);
    return packer.take();
}

}  // namespace fewest::taps
