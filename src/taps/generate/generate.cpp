// Generating boards: what is refused at once, the order of the pars, and the words for what cannot be made.
#include <algorithm>
#include <cmath>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>

#include <fewest/taps.hpp>

#include "core/grid_access.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/generate/generator.hpp"

namespace fewest::taps {
namespace {

using std::to_string;
using OnBoard = std::function<void(const Board&, const Result&)>;

std::string refusal(const std::string& found, const std::string& expected) {
    return "found " + found + ", expected " + expected;
}

[[noreturn]] void refuse(const std::string& found, const std::string& expected) {
    throw std::invalid_argument(refusal(found, expected));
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

bool may_miss_pars(const GenerateOptions& options) { return options.last_par && options.on_missing; }

std::string wanted_besides_par(const GenerateOptions& options) {
    return std::string(options.unique ? " and one best solution" : "") +
           (options.symmetry != Symmetry::none ? " and that symmetry" : "");
}

std::string possible_pars(const Generator& generator, const GenerateOptions& options) {
    const std::string range = "0 to " + to_string(generator.bound()) + ": no board with this size and these rules" +
                              wanted_besides_par(options) + " needs more";
    const std::int64_t seen = generator.highest_seen();
    return seen < 0 || seen >= generator.bound() ? range : range + ", and the highest seen was " + to_string(seen);
}

std::string boards_found(std::int64_t found) {
    return found == 0 ? "no board" : "only " + to_string(found) + (found == 1 ? " distinct board" : " distinct boards");
}

std::string why_unsettled(const Result& result) {
    return refusal(result.status == Status::optimal ? "a board whose best solutions cannot be counted"
                                                    : "a board whose minimum cannot be proven (it lies from " +
                                                          to_string(result.cost_bound.value_or(result.lower_bound)) +
                                                          " to " + to_string(result.cost.value_or(result.count)) + ")",
                   "a lower par, or a size with fewer quiet patterns");
}

std::string why_too_few(const Generator& generator, const GenerateOptions& options, std::int64_t par,
                        std::int64_t found) {
    const std::string what = boards_found(found) + " with par " + to_string(par) + wanted_besides_par(options) +
                             (options.last_par ? ", more than a move from the others," : "") + " in a bounded search";
    if (found > 0) return refusal(what, to_string(options.count) + ": ask for fewer, or for another par");
    const std::int64_t seen = generator.highest_seen();
    return refusal(what,
                   seen >= 0 && seen < par ? "another par: the highest seen was " + to_string(seen) : "another par");
}

void require_pars(const Board& shape, const GenerateOptions& options, Generator& generator) {
    const std::int64_t last_par = options.last_par.value_or(options.par);
    if (last_par < options.par)
        refuse("the pars " + to_string(options.par) + ".." + to_string(last_par), "the lower one first");
    for (const std::int64_t par : {options.par, may_miss_pars(options) ? options.par : last_par}) {
        if (par >= 0 && par <= generator.bound()) continue;
        generator.glance_at_highest();
        refuse("par " + to_string(par), possible_pars(generator, options));
    }
    for (const std::int64_t par : {options.par, last_par}) {
        const std::int64_t ways =
            may_miss_pars(options) ? options.count : most_boards_with_par(shape, par, options.count);
        if (ways >= options.count) continue;
        refuse("a count of " + to_string(options.count),
               "at most " + to_string(ways) + ": no more boards have par " + to_string(par));
    }
}

StopReason make_pars(const GenerateOptions& options, Generator& generator, const OnBoard& on_board) {
    const std::int64_t last_par = options.last_par.value_or(options.par);
    for (std::int64_t par = options.par; par <= last_par; ++par) {
        std::int64_t found = 0;
        Ending ending = par > generator.bound() ? Ending::paused : Ending::finished;
        while (ending == Ending::finished && found < options.count) {
            ending = generator.seek(par);
            if (ending != Ending::finished) break;
            on_board(generator.board(), generator.result());
            ++found;
        }
        if (ending == Ending::finished) continue;
        if (ending == Ending::stopped || ending == Ending::out_of_memory) return generator.reason_for(ending);

        const std::string rest =
            par == last_par ? "par " + to_string(par) : "the pars " + to_string(par) + ".." + to_string(last_par);
        const bool too_high = par > generator.bound();
        const std::string why = ending == Ending::out_of_reach ? why_unsettled(generator.result())
                                : too_high                     ? refusal(rest, possible_pars(generator, options))
                                                               : why_too_few(generator, options, par, found);
        if (!may_miss_pars(options)) throw std::invalid_argument(why);
        options.on_missing(ending == Ending::out_of_reach ? ("gave up on " + rest).append(": ").append(why) : why);
        if (too_high || ending == Ending::out_of_reach) break;
    }
    return StopReason::none;
}

// Replaces `highest_par` with its value. Returns what kept that from being proven.
StopReason settle_highest(GenerateOptions& options, Generator& generator) {
    const Ending ending = generator.seek_highest();
    const std::int64_t highest = generator.highest_seen();
    if (highest < 0 && ending == Ending::out_of_reach) throw std::invalid_argument(why_unsettled(generator.result()));
    if (highest < 0 && ending == Ending::paused) refuse("no board" + wanted_besides_par(options), "fewer demands");
    if (options.on_highest) options.on_highest(std::max<std::int64_t>(highest, 0), generator.bound());
    if (highest < 0) options.count = 0;
    if (options.par == highest_par) options.par = highest;
    if (options.last_par == highest_par) options.last_par = std::max(highest, options.par);
    return generator.reason_for(ending == Ending::paused ? Ending::out_of_reach : ending);
}

StopReason make_unsolvable(const GenerateOptions& options, Generator& generator, const OnBoard& on_board) {
    if (options.last_par || options.unique)
        refuse("a range of pars or one best solution for unsolvable boards", "neither");
    if (generator.quiet().solvable_one_in() == "1")
        refuse("a size and rules under which every board can be solved", "others for unsolvable boards");
    for (std::int64_t found = 0; found < options.count; ++found) {
        const Ending ending = generator.seek_unsolvable();
        if (ending == Ending::paused) {
            refuse(boards_found(found) + " with no solution" + wanted_besides_par(options) + " in a bounded search",
                   to_string(options.count) + ": ask for fewer, or for another size");
        }
        if (ending != Ending::finished) return generator.reason_for(ending);
        on_board(generator.board(), generator.result());
    }
    return StopReason::none;
}

}  // namespace

StopReason generate(const Board& shape, const GenerateOptions& options, const OnBoard& on_board,
                    const Options& limits) {
    require_valid(limits);
    require_tiles(shape);
    require_weights(shape, shape.weights());
    if (options.count < 0) refuse("a count of " + to_string(options.count), "0 or more");
    Generator generator(shape, options, limits);
    if (options.unsolvable) return make_unsolvable(options, generator, on_board);

    GenerateOptions numbered = options;
    StopReason unproven = StopReason::none;
    if (options.par == highest_par || options.last_par == highest_par) {
        unproven = settle_highest(numbered, generator);
        if (numbered.count == 0) return unproven;
        // Once it is stopped, only the board that is at hand is wanted.
        if (unproven == StopReason::requested) numbered.count = 1;
    }
    require_pars(shape, numbered, generator);
    const StopReason reason = numbered.count > 0 ? make_pars(numbered, generator, on_board) : StopReason::none;
    return reason != StopReason::none ? reason : unproven;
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
    const StopReason reason = generate(shape, options, keep);
    if (reason == StopReason::out_of_reach) refuse("no proof of the highest par", "a number for the par");
    if (reason != StopReason::none) throw std::bad_alloc();
    return boards;
}

}  // namespace fewest::taps
