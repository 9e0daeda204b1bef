// `fewest check`: an answer with a solution or witness is replayed; one with only a number is solved again.
#include <algorithm>
#include <cstdint>
#include <string>

#include "answer_file.hpp"
#include "puzzles.hpp"
#include "search.hpp"

namespace fewest::cli {
namespace {

std::string witness_fault(const taps::Board& board, const Claim& claim) {
    if (!claim.witness) return "the answer says unsolvable, but has no witness";
    return is_witness(board, *claim.witness) ? "" : "the witness does not prove the board unsolvable";
}

std::string witness_fault(const removals::Board& /*board*/, const Claim& /*claim*/) {
    return "the answer says unsolvable, but every chess board has a solution";
}

std::string_view replay_fault(const taps::Board& /*board*/) { return "the taps do not solve the board"; }
std::string_view replay_fault(const removals::Board& /*board*/) {
    return "the removals leave an attack, or mark a square with no piece";
}

// What is wrong with a `--json` answer; empty if nothing is.
template <class Board>
std::string json_fault(const Board& board, const Claim& claim) {
    if (!claim.fits_board) return fmt::format("the answer is not for a board of {}x{}", board.rows(), board.columns());
    if (claim.unsolvable) return witness_fault(board, claim);
    if (!claim.solution) return "the answer has no solution to replay";
    if (!is_solution(board, *claim.solution)) return std::string(replay_fault(board));
    const std::int64_t count = claim.solution->count();
    if (claim.count.value_or(count) != count) {
        return fmt::format("the count is {}, but the solution has {}", claim.count.value_or(0), counted(count, "move"));
    }
    const std::int64_t bound = claim.lower_bound.value_or(count);
    if (bound > count) return fmt::format("the lower bound of {} is above the count of {}", bound, count);
    if (claim.optimal && bound < count) {
        return fmt::format("the answer says optimal, but its lower bound of {} is below its count of {}", bound, count);
    }
    return "";
}

struct Range {
    std::int64_t low;
    std::int64_t high;

    [[nodiscard]] std::string text() const {
        return low == high ? std::to_string(low) : fmt::format("between {} and {}", low, high);
    }
};

enum class Verdict : std::uint8_t { right, wrong, undecided };

Range range_of(const Claim& claim) { return {claim.lower_bound.value_or(0), claim.count.value_or(0)}; }

Verdict compare(const Claim& claim, const Result& result) {
    const bool unsolvable = result.status == Status::unsolvable;
    if (claim.unsolvable || unsolvable) return claim.unsolvable == unsolvable ? Verdict::right : Verdict::wrong;
    const Range said = range_of(claim);
    if (said.low <= result.lower_bound && result.count <= said.high) return Verdict::right;
    return std::max(said.low, result.lower_bound) > std::min(said.high, result.count) ? Verdict::wrong
                                                                                      : Verdict::undecided;
}

std::string difference(const Claim& claim, const Result& result, Verdict verdict) {
    const std::string truth = result.status == Status::unsolvable
                                  ? "the board is unsolvable"
                                  : "the minimum is " + Range{result.lower_bound, result.count}.text();
    return fmt::format("the answer says {}, {} {}", claim.unsolvable ? "unsolvable" : range_of(claim).text(),
                       verdict == Verdict::wrong ? "but" : "which is undecided:", truth);
}

struct Tally {
    std::int64_t boards = 0;
    std::int64_t replayed = 0;
    std::int64_t mismatches = 0;
    std::int64_t undecided = 0;

    Exit report(Output& output) const {
        output.print("Checked {}{}: {}{}.\n", counted(boards, "board"), interrupted() ? " before the interrupt" : "",
                     mismatches == 0 ? "no mismatch" : counted(mismatches, "mismatch", "es"),
                     undecided == 0 ? "" : fmt::format(", {} undecided", undecided));
        if (replayed > 0) {
            output.print("Replayed {} without search: this proves a solution valid, not minimal.\n",
                         counted(replayed, "JSON answer"));
        }
        return mismatches > 0 ? Exit::failed : undecided > 0 ? Exit::stopped : Exit::settled;
    }
};

template <class Puzzle>
Exit check_answers(const Settings& settings) {
    const Puzzle puzzle(settings);
    BoardFile<Puzzle> boards(puzzle, settings.files.front());
    AnswerFile answers(settings.answers, Puzzle::name);
    Output& output = standard_output();
    Search search(settings.limits);
    Tally tally;

    for (typename Puzzle::Board board; !interrupted() && boards.next(board);) {
        const std::int64_t number = ++tally.boards;
        const std::optional<Claim> claim = answers.next({board.rows(), board.columns()});
        const auto list = [&](Verdict verdict, std::string_view what) {
            ++(verdict == Verdict::wrong ? tally.mismatches : tally.undecided);
            output.print("{}{}: board {}{}: {}\n", answers.name(), claim ? fmt::format(":{}", claim->line) : "", number,
                         boards.title().empty() ? "" : ' ' + in_quotes(boards.title()), what);
        };
        if (!claim) {
            list(Verdict::wrong, "there is no answer");
        } else if (claim->is_json) {
            ++tally.replayed;
            if (const std::string fault = json_fault(board, *claim); !fault.empty()) list(Verdict::wrong, fault);
        } else {
            const Result result = search.run(board, number);
            const Verdict verdict = compare(*claim, result);
            if (verdict != Verdict::right) list(verdict, difference(*claim, result, verdict));
            if (verdict == Verdict::undecided) search.explain_stop(result.stop_reason);
        }
    }
    while (const std::optional<Claim> extra = interrupted() ? std::nullopt : answers.next({})) {
        ++tally.mismatches;
        output.print("{}:{}: there is no board for this answer\n", answers.name(), extra->line);
    }
    return tally.report(output);
}

}  // namespace

Exit run_check_taps(const Settings& settings) { return check_answers<Taps>(settings); }
Exit run_check_removals(const Settings& settings) { return check_answers<Removals>(settings); }

}  // namespace fewest::cli
