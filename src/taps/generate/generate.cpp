// Generating boards: what is refused at once, how long each board is sought, and which ones are kept.
#include <algorithm>
#include <cmath>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>

#include <fewest/taps.hpp>

#include "core/grid_access.hpp"
#include "core/watch.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/generate/board_set.hpp"
#include "taps/generate/climber.hpp"
#include "taps/small_boards.hpp"

namespace fewest::taps {
namespace {

using std::to_string;

[[noreturn]] void refuse(const std::string& found, const std::string& expected) {
    throw std::invalid_argument("found " + found + ", expected " + expected);
}

// No minimum is higher. Some solution makes no move K times. With two colours and no weights, some solution avoids d
// independent moves; and the average solution makes just half of the moves that lie in any quiet pattern.
std::int64_t highest_par(const Board& shape, const QuietPatterns& quiet) {
    const std::int64_t moves = cost_of_all_moves(shape);
    if (shape.rules().colours > 2 || BoardAccess::has_weights(shape)) return moves;
    constexpr int most_patterns_read = 64;
    Grid covered(shape.move_rows(), shape.move_columns());
    for (int index = 0; index < std::min(quiet.nullity(), most_patterns_read); ++index) {
        const Grid pattern = quiet.at(index);
        const auto words = GridAccess::words(covered);
        for (std::size_t word = 0; word < words.size(); ++word) words[word] |= GridAccess::words(pattern)[word];
    }
    return std::min(moves - quiet.nullity(), moves - (covered.count() + 1) / 2);
}

// The ways to make `par` moves, or some number from `enough` up if there are that many or they are hard to count.
std::int64_t most_boards_with_par(const Board& shape, std::int64_t par, std::int64_t enough) {
    if (BoardAccess::has_weights(shape) && par > 0) return enough;
    // With more colours a move may repeat.
    const std::int64_t choices = move_count(shape) + (shape.rules().colours > 2 ? par - 1 : 0);
    double ways = 1;
    for (std::int64_t chosen = 0; chosen < std::min(par, choices - par); ++chosen) {
        ways = std::round(ways * static_cast<double>(choices - chosen) / static_cast<double>(chosen + 1));
        if (ways >= std::min(static_cast<double>(enough), 0x1p30)) return enough;
    }
    return goal_count(shape) * static_cast<std::int64_t>(ways);
}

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

class Generator {
public:
    Generator(const Board& shape, const GenerateOptions& options, const Options& limits)
        : options_(&options), limits_(&limits), climber_(shape, options), made_(options) {}

    // Seeks the next board, with so many solves at most. It pauses after those, and is out of reach if it meets a board
    // that it cannot settle.
    Ending seek(std::int64_t par, std::int64_t patience) {
        Watch watch(*limits_);
        Options each{
            .time_limit = limits_->time_limit, .memory_limit = limits_->memory_limit, .threads = limits_->threads};
        each.stop = [&] { return watch.poll(); };
        std::int64_t solves = 0;
        Ending ending = Ending::paused;
        const Climber::Measure measure = [&](const Board& board) -> std::optional<std::int64_t> {
            if (solves++ % solves_a_poll(board) == 0 && watch.poll()) ending = Ending::stopped;
            if (solves > patience || ending != Ending::paused) return std::nullopt;
            result_ = solve(board, each);
            if (result_.status == Status::unsolvable) return Climber::unsolvable;
            if (result_.status == Status::stopped) {
                ending = give_up(result_.stop_reason, watch);
                return std::nullopt;
            }
            const std::int64_t minimum = result_.cost.value_or(result_.count);
            highest_seen_ = std::max(highest_seen_, minimum);
            if (limits_->progress && minimum <= par) watch.report(minimum, par);
            return minimum;
        };
        while (ending == Ending::paused && solves < patience) {
            std::optional<Board> board = climber_.attempt(par, measure);
            if (!board || !made_.admits(*board)) continue;
            if (options_->unique) {
                const Optima best = optima(*board, {}, each);
                if (best.counts.empty()) ending = give_up(best.stop_reason, watch);
                if (best.counts.empty() || best.counts[0] != "1") continue;
            }
            made_.add(*board);
            board_ = std::move(*board);
            ending = made_.bytes() <= watch.memory_limit() ? Ending::finished : Ending::out_of_memory;
        }
        stop_reason_ = watch.reason_for(ending);
        return ending;
    }

    [[nodiscard]] const Board& board() const { return board_; }
    // That of the board, or of the one that could not be settled.
    [[nodiscard]] const Result& result() const { return result_; }
    [[nodiscard]] StopReason stop_reason() const { return stop_reason_; }
    [[nodiscard]] std::string highest_seen() const { return "the highest seen was " + to_string(highest_seen_); }

private:
    static std::int64_t solves_a_poll(const Board& board) { return is_small(board) ? 256 : 1; }

    static Ending give_up(StopReason reason, Watch& watch) {
        if (reason == StopReason::out_of_reach) return Ending::out_of_reach;
        watch.stop(reason);
        return Ending::stopped;
    }

    const GenerateOptions* options_;
    const Options* limits_;
    Climber climber_;
    BoardSet made_;
    Board board_;
    Result result_;
    StopReason stop_reason_ = StopReason::none;
    std::int64_t highest_seen_ = 0;
};

void require_pars(const Board& shape, const GenerateOptions& options, const Options& limits, const QuietPatterns& quiet,
                  std::int64_t patience) {
    const std::int64_t last_par = options.last_par.value_or(options.par);
    if (last_par < options.par)
        refuse("the pars " + to_string(options.par) + ".." + to_string(last_par), "the lower one first");
    if (const std::int64_t highest = highest_par(shape, quiet); options.par < 0 || last_par > highest) {
        std::string expected = "0 to " + to_string(highest) + ": no board of this size and these rules needs more";
        // Where solves are quick, a short climb shows how much of that range is real.
        constexpr std::int64_t quick_patience = 1000;
        if (options.par >= 0 && patience >= quick_patience && move_count(shape) <= 4096) {
            Generator generator(shape, options, limits);
            generator.seek(highest, patience / 8);
            expected += ", and " + generator.highest_seen();
        }
        refuse("par " + to_string(options.par < 0 ? options.par : last_par), expected);
    }
    for (const std::int64_t par : {options.par, last_par}) {
        const std::int64_t ways = most_boards_with_par(shape, par, options.count);
        if (ways >= options.count) continue;
        refuse("a count of " + to_string(options.count),
               "at most " + to_string(ways) + ": no more boards have par " + to_string(par));
    }
}

[[noreturn]] void refuse_after_search(const Generator& generator, Ending ending, const GenerateOptions& options,
                                      std::int64_t par, std::int64_t found) {
    if (ending == Ending::out_of_reach) {
        const Result& result = generator.result();
        refuse(result.status == Status::optimal ? "a board whose best solutions cannot be counted"
                                                : "a board whose minimum cannot be proven (it lies from " +
                                                      to_string(result.cost_bound.value_or(result.lower_bound)) +
                                                      " to " + to_string(result.cost.value_or(result.count)) + ")",
               "a lower par, or a size with fewer quiet patterns");
    }
    std::string kind = " with par " + to_string(par);
    if (options.unique) kind += " and one best solution";
    if (options.symmetry != Symmetry::none) kind += " and that symmetry";
    if (options.last_par) kind += ", more than a move from the others,";
    if (found == 0) refuse("no board" + kind + " in a bounded search", "another par: " + generator.highest_seen());
    refuse("only " + to_string(found) + (found == 1 ? " distinct board" : " distinct boards") + kind +
               " in a bounded search",
           to_string(options.count) + ": ask for fewer, or for another par");
}

}  // namespace

StopReason generate(const Board& shape, const GenerateOptions& options,
                    const std::function<void(const Board&, const Result&)>& on_board, const Options& limits) {
    require_valid(limits);
    require_tiles(shape);
    require_weights(shape, shape.weights());
    if (options.count < 0) refuse("a count of " + to_string(options.count), "0 or more");
    const QuietPatterns quiet(shape);
    const std::int64_t patience = patience_for(shape, quiet, options.unique);
    require_pars(shape, options, limits, quiet, patience);

    Generator generator(shape, options, limits);
    for (std::int64_t par = options.par; par <= options.last_par.value_or(options.par) && options.count > 0; ++par) {
        for (std::int64_t found = 0; found < options.count; ++found) {
            const Ending ending = generator.seek(par, patience);
            if (ending == Ending::stopped || ending == Ending::out_of_memory) return generator.stop_reason();
            if (ending != Ending::finished) refuse_after_search(generator, ending, options, par, found);
            on_board(generator.board(), generator.result());
        }
    }
    return StopReason::none;
}

std::vector<Board> generate(const Board& shape, const GenerateOptions& options) {
    const std::size_t digits = shape.rules().colours > 2 ? static_cast<std::size_t>(shape.rows()) * shape.columns() : 0;
    const auto bytes = static_cast<std::int64_t>(sizeof(Board) + 16 * GridAccess::words(shape.black()).size() + digits);
    const std::int64_t most_boards = std::max<std::int64_t>(1, (std::int64_t{1} << 31U) / bytes);
    if (options.count < 0 || options.count > most_boards) {
        refuse("a count of " + to_string(options.count), "0 to " + to_string(most_boards) + " boards of this size");
    }
    std::vector<Board> boards;
    const auto keep = [&](const Board& board, const Result&) { boards.push_back(board); };
    if (generate(shape, options, keep) != StopReason::none) throw std::bad_alloc();
    return boards;
}

}  // namespace fewest::taps
