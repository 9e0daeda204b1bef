// An answer with a solution or witness is replayed; one with only a number is solved again.
#include <algorithm>
#include <utility>

#include <fewest/check.hpp>
#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

#include "formats/check/claim_reader.hpp"
#include "formats/write/result_json.hpp"

namespace fewest::formats {
namespace {

/// Where a minimum is said or known to lie.
struct Bounds {
    std::int64_t low = 0;
    std::int64_t high = 0;

    [[nodiscard]] std::string text() const {
        return low == high ? std::to_string(low) : "between " + std::to_string(low) + " and " + std::to_string(high);
    }
};

Finding mismatch(std::string message) { return {.verdict = Verdict::wrong, .message = std::move(message)}; }

std::string truth_of(const Result& result) {
    if (result.status == Status::unsolvable) return "the board is unsolvable";
    return result.cost ? "the least cost is " + Bounds{result.cost_bound.value_or(0), *result.cost}.text()
                       : "the minimum is " + Bounds{result.lower_bound, result.count}.text();
}

/// `said` is nothing for a claim that there is no solution.
Finding compare_with(const Result& result, std::string_view subject, std::optional<Bounds> said) {
    const Bounds found{result.cost_bound.value_or(result.lower_bound), result.cost.value_or(result.count)};
    Finding finding{.stop_reason = result.stop_reason};
    if (!said || result.status == Status::unsolvable) {
        if (!said && result.status == Status::unsolvable) return finding;
        finding.verdict = Verdict::wrong;
    } else {
        if (said->low <= found.low && found.high <= said->high) return finding;
        const bool apart = std::max(said->low, found.low) > std::min(said->high, found.high);
        finding.verdict = apart ? Verdict::wrong : Verdict::undecided;
    }
    finding.message = std::string(subject) + " says " + (said ? said->text() : "unsolvable") +
                      (finding.verdict == Verdict::wrong ? ", but " : ", which is undecided: ") + truth_of(result);
    return finding;
}

ClaimShape claim_shape(const taps::Level& level) {
    const taps::Board& board = level.board;
    return {Puzzle::taps,
            {board.rows(), board.columns()},
            {board.move_rows(), board.move_columns()},
            board.rules().colours > 2,
            !board.weights().empty()};
}

ClaimShape claim_shape(const removals::Level& level) {
    const Size size{level.board.rows(), level.board.columns()};
    const Size solution = level.points.empty() ? size : Size{1, static_cast<int>(level.points.size())};
    return {Puzzle::removals, size, solution, false, !level.board.weights().empty()};
}

/// The claimed solution as a result, with the count and cost that it really has.
template <class Board>
Result tally_moves(const Level<Board>& level, Claim::Marks marks) {
    Result result{.solution = std::move(marks.grid), .digits = std::move(marks.digits)};
    if (!level.points.empty()) {
        const Grid row = std::exchange(result.solution, Grid(level.board.rows(), level.board.columns()));
        for (int index = 0; index < row.columns(); ++index) {
            result.solution.set(level.points[index].row, level.points[index].column, row.at(0, index));
        }
    }
    result.count = result.digits.empty() ? result.solution.count() : 0;
    for (const std::uint8_t digit : result.digits) result.count += digit;
    const std::span<const std::int32_t> weights = level.board.weights();
    const int columns = result.solution.columns();
    for (int move = 0; move < std::ssize(weights); ++move) {
        const std::int64_t times =
            result.digits.empty() ? result.solution.at(move / columns, move % columns) : result.digits[move];
        result.cost = result.cost.value_or(0) + times * weights[move];
    }
    return result;
}

// Each of these says what is wrong, or nothing.

std::string number_fault(std::string_view key, std::optional<std::int64_t> said, std::int64_t real) {
    if (said.value_or(real) == real) return "";
    return "the " + std::string(key) + " is " + std::to_string(said.value_or(0)) + ", but the solution has " +
           std::to_string(real);
}

std::string witness_fault(const taps::Board& board, Claim& claim) {
    if (!claim.witness) return "the answer says unsolvable, but has no witness";
    const Result result{.status = Status::unsolvable,
                        .witness = std::move(claim.witness->grid),
                        .digits = std::move(claim.witness->digits)};
    return has_witness(board, result) ? "" : "the witness does not prove the board unsolvable";
}

std::string witness_fault(const removals::Board& /*board*/, Claim& /*claim*/) {
    return "the answer says unsolvable, but every chess board has a solution";
}

std::string replay_fault(const taps::Board& board, const Claim& /*claim*/, const Result& moves) {
    return has_solution(board, moves) ? "" : "the taps do not solve the board";
}

std::string replay_fault(const removals::Board& board, const Claim& claim, const Result& moves) {
    if (!is_solution(board, moves.solution)) return "the removals leave an attack, or mark a square with no piece";
    const Kept kept = kept_by(board, moves);
    const std::string fault = number_fault("number kept", claim.kept, kept.pieces);
    return fault.empty() ? number_fault("weight kept", claim.kept_weight, kept.weight) : fault;
}

/// Also completes the numbers that the answer leaves out.
template <class Board>
std::string json_fault(const Level<Board>& level, Claim& claim) {
    if (!claim.fits_board) {
        return "the answer is not for a board of " + std::to_string(level.board.rows()) + 'x' +
               std::to_string(level.board.columns());
    }
    if (claim.unsolvable) return witness_fault(level.board, claim);
    if (!claim.solution) return "the answer has no solution to replay";
    const Result moves = tally_moves(level, std::move(*claim.solution));
    std::string fault = replay_fault(level.board, claim, moves);
    if (fault.empty()) fault = number_fault("count", claim.count, moves.count);
    if (fault.empty() && moves.cost) fault = number_fault("cost", claim.cost, *moves.cost);
    if (!fault.empty()) return fault;

    const std::int64_t high = moves.cost.value_or(moves.count);
    std::optional<std::int64_t>& bound = moves.cost ? claim.cost_bound : claim.lower_bound;
    const std::int64_t low = bound.value_or(high);
    bound = low;
    (moves.cost ? claim.cost : claim.count) = high;
    const std::string measure = (moves.cost ? " cost of " : " count of ") + std::to_string(high);
    if (low > high) return "the lower bound of " + std::to_string(low) + " is above the" + measure;
    if (!claim.optimal || low == high) return "";
    return "the answer says optimal, but its lower bound of " + std::to_string(low) + " is below its" + measure;
}

template <class Board>
Finding judge_claim(const Level<Board>& level, Claim& claim, CheckOptions wanted, const Options& options) {
    const bool weighted = !level.board.weights().empty();
    if (claim.is_json) {
        if (std::string fault = json_fault(level, claim); !fault.empty()) return mismatch(std::move(fault));
        if (claim.unsolvable) return {};
    }
    if (!claim.unsolvable && weighted != claim.cost.has_value()) {
        return mismatch(weighted ? "the answer gives no cost, but the board has weights"
                                 : "the answer gives a cost, but the board has no weights");
    }
    const Bounds said{(weighted ? claim.cost_bound : claim.lower_bound).value_or(0),
                      (weighted ? claim.cost : claim.count).value_or(0)};
    const bool has_bounds = !claim.unsolvable && said.low != said.high;
    Finding finding;
    if (has_bounds && (wanted.prove || wanted.exact)) {
        finding = mismatch("the answer says " + said.text() + ", which is no minimum");
    } else if (!claim.is_json || wanted.prove) {
        finding = compare_with(solve(level.board, options), "the answer",
                               claim.unsolvable ? std::nullopt : std::optional(said));
    }
    finding.has_bounds = has_bounds;
    return finding;
}

template <class Board>
Finding judge_par(const Level<Board>& level, const Options& options) {
    const Result result = solve(level.board, options);
    const std::int64_t par = level.par.value_or(0);
    Finding finding = level.unsolvable ? compare_with(result, "the par", std::nullopt)
                      : level.par      ? compare_with(result, "the par", Bounds{par, par})
                                       : mismatch("there is no par; " + truth_of(result));
    finding.line = level.line;
    return finding;
}

}  // namespace
}  // namespace fewest::formats

namespace fewest {

class AnswerChecker::State {
public:
    State(Source answers, CheckOptions wanted) : claims_(std::move(answers)), wanted_(wanted) {}

    template <class Board>
    Finding check(const Level<Board>& level, const Options& options) {
        const formats::ClaimShape shape = formats::claim_shape(level);
        puzzle_ = shape.puzzle;
        std::optional<formats::Claim> claim = claims_.next(shape);
        if (!claim) return formats::mismatch("there is no answer");
        Finding finding = formats::judge_claim(level, *claim, wanted_, options);
        finding.line = claim->line;
        finding.only_replayed = claim->is_json && !wanted_.prove;
        return finding;
    }

    std::optional<Finding> surplus() {
        const std::optional<formats::Claim> claim = claims_.next({.puzzle = puzzle_, .digits = true});
        if (!claim) return std::nullopt;
        return Finding{.verdict = Verdict::wrong, .message = "there is no board for this answer", .line = claim->line};
    }

private:
    formats::ClaimReader claims_;
    CheckOptions wanted_;
    formats::Puzzle puzzle_ = formats::Puzzle::taps;
};

AnswerChecker::AnswerChecker(Source answers, CheckOptions options)
    : state_(std::make_unique<State>(std::move(answers), options)) {}
AnswerChecker::~AnswerChecker() = default;

Finding AnswerChecker::check(const taps::Level& level, const Options& options) { return state_->check(level, options); }
Finding AnswerChecker::check(const removals::Level& level, const Options& options) {
    return state_->check(level, options);
}
std::optional<Finding> AnswerChecker::surplus() { return state_->surplus(); }

Finding check_par(const taps::Level& level, const Options& options) { return formats::judge_par(level, options); }
Finding check_par(const removals::Level& level, const Options& options) { return formats::judge_par(level, options); }

}  // namespace fewest
