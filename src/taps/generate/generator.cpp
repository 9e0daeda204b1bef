#include "taps/generate/generator.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/ensure.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/search/routes.hpp"
#include "taps/small_boards.hpp"

namespace fewest::taps {
namespace {

// The solves to spend on one board: about two seconds' worth, or fewer where so many would have met every board often.
std::int64_t patience_for(const Board& shape, const QuietPatterns& quiet, bool counts_too) {
    const auto tiles = static_cast<double>(std::max(tile_count(shape), move_count(shape)));
    const bool classic = BoardAccess::is_classic(shape);
    const double colour_bits = std::log2(shape.rules().colours);
    const double nullity = quiet.nullity();
    double search = std::exp2(nullity <= 22 ? nullity - 2 : classic ? nullity / 2 + 4 : nullity - 3);
    if (shape.rules().colours > 2) search = std::exp2(colour_bits * nullity) * (20 + tiles / 20);
    double nanoseconds = goal_count(shape) * (3000 + tiles * (classic ? 10 : 100) + std::min(search, 0x1p30));
    if (is_small(shape) && !counts_too) nanoseconds = 600;
    const double solvable_boards = 2 * std::exp2(std::clamp(colour_bits * (tiles - nullity), 0.0, 30.0));
    return static_cast<std::int64_t>(std::clamp(2e9 / nanoseconds, 8.0, 4096 + 64 * solvable_boards));
}

// After so many tries, each way to make moves that cost the par has been drawn 64 times on average, or more.
double tries_for_every_board(const Board& shape, std::int64_t par) {
    std::int32_t lightest = shape.weights().empty() ? 1 : most_weight;
    for (const std::int32_t weight : shape.weights()) lightest = weight > 0 ? std::min(lightest, weight) : lightest;
    const std::int64_t most_moves = par / lightest;
    return 4096 + 64 * goal_count(shape) * std::pow(move_count(shape), most_moves);
}

Spend spend_under(Watch& watch, std::uint64_t most) {
    return [&watch, most, spent = std::uint64_t{0}](std::uint64_t work) mutable {
        return (spent += work) <= most && !watch.poll();
    };
}

std::int64_t minimum_of(const Result& result) { return result.cost.value_or(result.count); }

}  // namespace

Generator::Generator(const Board& shape, const GenerateOptions& options, const Options& limits)
    : shape_(&shape),
      options_(&options),
      limits_(&limits),
      quiet_(shape, limits),
      patience_(patience_for(shape, quiet_, options.unique)),
      bound_(par_bound(shape, quiet_)),
      climber_(shape, options),
      made_(options),
      draws_(options.seed),
      each_{.time_limit = limits.time_limit, .memory_limit = limits.memory_limit, .threads = limits.threads} {
    each_.stop = [this] { return watch_->poll(); };
}

Ending Generator::seek(std::int64_t par) {
    start();
    if (record_ && minimum_of(record_->second) == par) {
        result_ = std::move(record_->second);
        if (made_.admits(record_->first)) keep(std::move(record_->first));
        record_.reset();
    }
    if (par >= drawn_from_) draw(par);
    const bool met_every_board = climb(par);
    if (ending_ != Ending::paused || met_every_board || par >= drawn_from_) return ending_;
    find_hardest(most_program_work());
    if (options_->symmetry == Symmetry::none) {
        drawn_from_ = par;
        draw(par);
    }
    return ending_;
}

Ending Generator::seek_unsolvable() {
    start();
    for (std::int64_t tries = 0; ending_ == Ending::paused && tries < std::max<std::int64_t>(patience_ / 16, 64);
         ++tries) {
        Board board = climber_.painted();
        if (watch_->poll()) return Ending::stopped;
        try {
            Routes routes(board, each_);
            if (!routes.all().empty()) continue;
            result_ = routes.unsolvable();
        } catch (const Stopped& stopped) {
            give_up(stopped.reason());
            break;
        }
        replay(board, result_);
        offer(std::move(board));
    }
    return ending_;
}

Ending Generator::seek_highest() {
    start();
    find_hardest(watch_->patient() ? ~std::uint64_t{0} : most_program_work());
    highest_seen_ = -1;
    if (options_->symmetry == Symmetry::none && hardest_->found() >= 0) {
        drawn_from_ = highest_seen_ = hardest_->found();
        const auto taps = hardest_->draw(drawn_from_, draws_, spend_under(*watch_, most_program_work()));
        if (!taps) throw std::logic_error("no taps for the highest par");
        // Its quiet patterns are few, so this needs no limits, and a search that is stopped has a board to show.
        const Board board = climber_.undone(*taps);
        result_ = solve(board);
        record_.emplace(board, result_);
        ensure(minimum_of(result_) == drawn_from_, "a hardest board that is easier");
    }
    const Climber::Measure measure_for_record = [&](const Board& board) {
        const std::int64_t before = highest_seen_;
        const std::optional<std::int64_t> minimum = measure(board, bound_);
        highest_seen_ = before;
        if (minimum <= before || !has_wanted_solutions(board)) return minimum;
        highest_seen_ = *minimum;
        record_.emplace(board, result_);
        return minimum;
    };
    while (ending_ == Ending::paused && solves_ < patience_ && highest_seen_ < bound_) {
        (void)climber_.attempt(bound_, measure_for_record);
    }
    return watch_->stopped() ? Ending::stopped : highest_seen_ == bound_ ? Ending::finished : ending_;
}

void Generator::glance_at_highest() {
    start();
    find_hardest(most_program_work() / 16);
}

void Generator::start() {
    watch_ = std::make_unique<Watch>(*limits_);
    ending_ = Ending::paused;
    solves_ = 0;
}

void Generator::give_up(StopReason reason) {
    ending_ = reason == StopReason::out_of_reach ? Ending::out_of_reach : Ending::stopped;
    if (ending_ == Ending::stopped) watch_->stop(reason);
}

void Generator::find_hardest(std::uint64_t work) {
    if (!hardest_)
        hardest_ = std::make_unique<Hardest>(*shape_, quiet_, options_->unique, watch_->memory_limit(),
                                             spend_under(*watch_, work));
    bound_ = std::min(bound_, hardest_->bound());
    if (options_->symmetry == Symmetry::none) highest_seen_ = std::max(highest_seen_, hardest_->found());
    if (watch_->stopped()) ending_ = Ending::stopped;
}

std::optional<std::int64_t> Generator::measure(const Board& board, std::int64_t par) {
    if (solves_++ % (is_small(board) ? 256 : 1) == 0 && watch_->poll()) ending_ = Ending::stopped;
    if (solves_ > patience_ || ending_ != Ending::paused) return std::nullopt;
    try {
        result_ = solve(board, each_);
    } catch (const Stopped& stopped) {
        result_ = {.stop_reason = stopped.reason()};
    }
    if (result_.status == Status::unsolvable) return Climber::unsolvable;
    if (result_.status == Status::stopped) {
        give_up(result_.stop_reason);
        return std::nullopt;
    }
    const std::int64_t minimum = minimum_of(result_);
    highest_seen_ = std::max(highest_seen_, minimum);
    if (limits_->progress && minimum <= par) watch_->report(minimum, par);
    return minimum;
}

bool Generator::has_wanted_solutions(const Board& board) {
    if (!options_->unique) return true;
    const Optima best = optima(board, {}, each_);
    if (best.counts.empty()) give_up(best.stop_reason);
    return !best.counts.empty() && best.counts[0] == "1";
}

void Generator::offer(Board board) {
    if (made_.admits(board) && has_wanted_solutions(board)) keep(std::move(board));
}

void Generator::keep(Board board) {
    made_.add(board);
    board_ = std::move(board);
    ending_ = made_.bytes() <= watch_->memory_limit() ? Ending::finished : Ending::out_of_memory;
}

// Returns whether it has met every board.
bool Generator::climb(std::int64_t par) {
    const Climber::Measure measure_for_par = [&](const Board& board) { return measure(board, par); };
    const double enough = tries_for_every_board(*shape_, par);
    solves_ = 0;
    for (std::int64_t tries = 0; ending_ == Ending::paused && solves_ < patience_; ++tries) {
        if (static_cast<double>(tries) >= enough) return true;
        if (std::optional<Board> board = climber_.attempt(par, measure_for_par)) offer(std::move(*board));
    }
    return false;
}

void Generator::draw(std::int64_t par) {
    const Spend spend = spend_under(*watch_, most_program_work());
    solves_ = 0;
    for (int tries = 0; ending_ == Ending::paused && par <= hardest_->found() && tries < 256 && spend(0); ++tries) {
        const std::optional<modular::Digits> taps = hardest_->draw(par, draws_, spend);
        if (!taps || watch_->stopped()) continue;
        Board board = climber_.undone(*taps);
        const std::optional<std::int64_t> minimum = measure(board, par);
        if (!minimum) break;
        ensure(minimum == par, "taps of a best solution that are not one");
        offer(std::move(board));
    }
    if (ending_ == Ending::paused && watch_->stopped()) ending_ = Ending::stopped;
}

}  // namespace fewest::taps
