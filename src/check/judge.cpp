// An answer's solution or witness is replayed, and its board is solved again.
#include <algorithm>
#include <cmath>
#include <utility>

#include <fewest/check.hpp>
#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

#include "check/claim_reader.hpp"
#include "formats/write/result_json.hpp"

namespace fewest::check {
namespace {

/// Where a minimum is said or known to lie.
struct Bounds {
    double low = 0;
    double high = 0;

    [[nodiscard]] std::string text() const {
        return low == high ? fmt::to_string(low) : fmt::format("between {} and {}", low, high);
    }
};

// By how much two costs may differ and be the same: what was rounded off the weights and a par, and the last bits of a
// fraction.
double slack_of(WeightScale scale, double cost) {
    const double rounded = scale.tolerance > 0 ? scale.tolerance + scale.value_of(1) / 2 : 0;
    return rounded + (scale.decimals == 0 ? 0 : 1e-14 * cost);
}

Finding mismatch(std::string message) { return {.verdict = Verdict::wrong, .message = std::move(message)}; }

Bounds bounds_of(const Result& result) {
    return {result.scale.value_of(result.cost_bound.value_or(result.lower_bound)),
            result.scale.value_of(result.cost.value_or(result.count))};
}

std::string truth_of(const Result& result) {
    if (result.status == Status::unsolvable) return "the board is unsolvable";
    return (result.cost ? "the least cost is " : "the minimum is ") + bounds_of(result).text();
}

// Bounds need no proof of the minimum, so their search ends once its own lie inside them.
template <class Board>
Result solve_until_inside(const Board& board, Bounds said, const Options& limits) {
    const WeightScale scale = board.weight_scale();
    bool is_inside = false;
    Options options = limits;
    options.progress = [&](const Progress& now) {
        is_inside = scale.value_of(now.lower_bound) >= said.low && scale.value_of(now.count) <= said.high;
        if (limits.progress) limits.progress(now);
    };
    options.stop = [&] { return (limits.stop && limits.stop()) || is_inside; };
    return solve(board, options);
}

/// `said` is nothing for a claim that there is no solution. `replayed` is the cost of a solution that it brought.
Finding compare_with(const Result& result, std::string_view subject, std::optional<Bounds> said,
                     double replayed = HUGE_VAL) {
    const Bounds found{bounds_of(result).low, std::min(bounds_of(result).high, replayed)};
    const double slack = slack_of(result.scale, found.high);
    Finding finding{.stop_reason = result.stop_reason};
    if (!said || result.status == Status::unsolvable) {
        if (!said && result.status == Status::unsolvable) return finding;
        finding.verdict = Verdict::wrong;
    } else {
        if (said->low <= found.low + slack && found.high <= said->high + slack) return finding;
        const bool apart = std::max(said->low, found.low) > std::min(said->high, found.high) + slack;
        finding.verdict = apart ? Verdict::wrong : Verdict::undecided;
    }
    finding.message = fmt::format("{} says {}, {} {}", subject, said ? said->text() : "unsolvable",
                                  finding.verdict == Verdict::wrong ? "but" : "which is undecided:", truth_of(result));
    return finding;
}

Puzzle puzzle_of(const taps::Board& /*board*/) { return Puzzle::taps; }
Puzzle puzzle_of(const removals::Board& /*board*/) { return Puzzle::removals; }

/// The marks of an answer as a solution, with the count that they really have. Nothing if they do not fit.
template <class Board>
std::optional<Result> marks_on(const Level<Board>& level, const std::vector<std::string_view>& rows, Size size,
                               bool digits) {
    const Size written = level.points.empty() ? size : Size{1, static_cast<int>(level.points.size())};
    Result result{.solution = Grid(size.rows, size.columns), .scale = level.board.weight_scale()};
    if (std::ssize(rows) != written.rows) return std::nullopt;
    for (int row = 0; row < written.rows; ++row) {
        if (std::ssize(rows[row]) != written.columns) return std::nullopt;
        for (int column = 0; column < written.columns; ++column) {
            const char mark = rows[row][column];
            const int times = mark == '.' ? 0 : mark == 'X' ? 1 : mark - '0';
            const Point square = level.points.empty() ? Point{row, column} : level.points[column];
            if (times > 1 && !digits) return std::nullopt;
            if (times > 0) result.solution.set(square.row, square.column);
            if (digits) result.digits.push_back(static_cast<std::uint8_t>(times));
            result.count += times;
        }
    }
    return result;
}

std::optional<Result> marks_in(const taps::Level& level, const std::vector<std::string_view>& rows, bool of_moves) {
    const taps::Board& board = level.board;
    const Size size = of_moves ? Size{board.move_rows(), board.move_columns()} : Size{board.rows(), board.columns()};
    return marks_on(level, rows, size, board.rules().colours > 2);
}

std::optional<Result> marks_in(const removals::Level& level, const std::vector<std::string_view>& rows,
                               bool /*of_moves*/) {
    return marks_on(level, rows, {level.board.rows(), level.board.columns()}, false);
}

void add_cost(std::span<const std::int32_t> weights, Result& moves) {
    const int columns = moves.solution.columns();
    for (int move = 0; move < std::ssize(weights); ++move) {
        const std::int64_t times =
            moves.digits.empty() ? moves.solution.at(move / columns, move % columns) : moves.digits[move];
        moves.cost = moves.cost.value_or(0) + times * weights[move];
    }
}

bool proves_unsolvable(const taps::Board& board, Result marks) {
    return has_witness(
        board, {.status = Status::unsolvable, .witness = std::move(marks.solution), .digits = std::move(marks.digits)});
}

bool proves_unsolvable(const removals::Board& board, const Result& marks) { return is_witness(board, marks.solution); }

// Each of these says what is wrong, or nothing.

std::string number_fault(std::string_view key, std::optional<double> said, std::int64_t units, WeightScale scale = {}) {
    const double real = scale.value_of(units);
    if (std::abs(said.value_or(real) - real) <= slack_of(scale, real)) return "";
    return fmt::format("the {} is {}, but the solution has {}", key, said.value_or(0), real);
}

std::string kept_fault(const taps::Board& /*board*/, const Claim& /*claim*/, const Result& /*moves*/) { return ""; }

std::string kept_fault(const removals::Board& board, const Claim& claim, const Result& moves) {
    const formats::Kept kept = formats::kept_by(board, moves);
    const std::string fault = number_fault("number kept", claim.kept, kept.pieces);
    return fault.empty() ? number_fault("weight kept", claim.kept_weight, kept.weight, moves.scale) : fault;
}

std::string replay_fault(const taps::Board& board, const Result& moves) {
    return has_solution(board, moves) ? "" : "the taps do not solve the board";
}

std::string replay_fault(const removals::Board& board, const Result& moves) {
    return is_solution(board, moves.solution)
               ? ""
               : "the removals leave an attack, or mark a square with no piece to remove";
}

/// Also completes the numbers that the answer leaves out.
template <class Board>
std::string json_fault(const Level<Board>& level, Claim& claim) {
    const Board& board = level.board;
    const auto& rows = claim.unsolvable ? claim.witness : claim.solution;
    if (!rows)
        return claim.unsolvable ? "the answer says unsolvable, but has no witness"
                                : "the answer has no solution to replay";
    std::optional<Result> moves = marks_in(level, *rows, !claim.unsolvable);
    const bool same_size =
        claim.rows.value_or(board.rows()) == board.rows() && claim.columns.value_or(board.columns()) == board.columns();
    if (!moves || (!same_size && level.points.empty()))
        return fmt::format("the answer is not for a board of {}x{}", board.rows(), board.columns());
    if (claim.unsolvable)
        return proves_unsolvable(board, *moves) ? "" : "the witness does not prove the board unsolvable";
    add_cost(board.weights(), *moves);
    std::string fault = replay_fault(board, *moves);
    if (fault.empty()) fault = kept_fault(board, claim, *moves);
    if (fault.empty()) fault = number_fault("count", claim.count, moves->count);
    if (fault.empty() && moves->cost) fault = number_fault("cost", claim.cost, *moves->cost, moves->scale);
    if (!fault.empty()) return fault;

    std::optional<double>& measure = moves->cost ? claim.cost : claim.count;
    std::optional<double>& bound = moves->cost ? claim.cost_bound : claim.lower_bound;
    const double high = measure.emplace(measure.value_or(bounds_of(*moves).high));
    const double low = bound.emplace(bound.value_or(high));
    const char* name = moves->cost ? "cost" : "count";
    if (low > high) return fmt::format("the lower bound of {} is above the {} of {}", low, name, high);
    if (!claim.optimal || low == high) return "";
    return fmt::format("the answer says optimal, but its lower bound of {} is below its {} of {}", low, name, high);
}

template <class Board>
Finding judge_claim(const Level<Board>& level, Claim& claim, CheckOptions wanted, const Options& options) {
    const bool weighted = !level.board.weights().empty();
    if (claim.stray_line)
        return mismatch(
            fmt::format("the answer is {}, which is no line of the contest", formats::quote(*claim.stray_line)));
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
    const bool only_replayed = claim.is_json && wanted.replay && !wanted.prove;
    Finding finding;
    if (has_bounds && (wanted.prove || wanted.exact)) {
        finding = mismatch(fmt::format("the answer says {}, which is no minimum", said.text()));
    } else if (!only_replayed) {
        const Result result =
            has_bounds ? solve_until_inside(level.board, {said.low, claim.is_json ? HUGE_VAL : said.high}, options)
                       : solve(level.board, options);
        finding = compare_with(result, "the answer", claim.unsolvable ? std::nullopt : std::optional(said),
                               claim.is_json ? said.high : HUGE_VAL);
        // A graph's line gives what stays too.
        const bool is_settled =
            finding.verdict == Verdict::right && !claim.is_json && !has_bounds && result.status == Status::optimal;
        if (std::string fault = is_settled ? kept_fault(level.board, claim, result) : ""; !fault.empty())
            finding = mismatch(std::move(fault));
    }
    finding.has_bounds = has_bounds;
    finding.only_replayed = only_replayed;
    return finding;
}

template <class Board>
Finding judge_par(const Level<Board>& level, const Options& options) {
    const Result result = solve(level.board, options);
    const double par = level.board.weight_scale().value_of(level.par.value_or(0));
    Finding finding = level.unsolvable ? compare_with(result, "the par", std::nullopt)
                      : level.par      ? compare_with(result, "the par", Bounds{par, par})
                                       : mismatch("there is no par; " + truth_of(result));
    finding.line = level.line;
    return finding;
}

}  // namespace
}  // namespace fewest::check

namespace fewest {

class AnswerChecker::State {
public:
    State(Source answers, CheckOptions wanted) : claims_(std::move(answers), wanted.strict), wanted_(wanted) {}

    template <class Board>
    Finding judge(const Level<Board>& level, const Options& options) {
        puzzle_ = check::puzzle_of(level.board);
        std::optional<check::Claim> claim = claims_.next(puzzle_, !level.board.weights().empty());
        if (!claim) return check::mismatch("there is no answer");
        Finding finding = check::judge_claim(level, *claim, wanted_, options);
        finding.line = claim->line;
        return finding;
    }

    std::optional<Finding> surplus() {
        const std::optional<check::Claim> claim = claims_.next(puzzle_, false);
        if (!claim) return std::nullopt;
        return Finding{.verdict = Verdict::wrong, .message = "there is no board for this answer", .line = claim->line};
    }

private:
    check::ClaimReader claims_;
    CheckOptions wanted_;
    Puzzle puzzle_ = Puzzle::taps;
};

AnswerChecker::AnswerChecker(Source answers, CheckOptions options)
    : state_(std::make_unique<State>(std::move(answers), options)) {}
AnswerChecker::~AnswerChecker() = default;

Finding AnswerChecker::check(const taps::Level& level, const Options& options) { return state_->judge(level, options); }
Finding AnswerChecker::check(const removals::Level& level, const Options& options) {
    return state_->judge(level, options);
}
std::optional<Finding> AnswerChecker::surplus() { return state_->surplus(); }

Finding check_par(const taps::Level& level, const Options& options) { return check::judge_par(level, options); }
Finding check_par(const removals::Level& level, const Options& options) { return check::judge_par(level, options); }

}  // namespace fewest
