// `fewest check`: lists each par or answer that is not right, and sums up.
#include <cstdint>
#include <optional>
#include <string>

#include <fewest/check.hpp>

#include "puzzles.hpp"
#include "search.hpp"

namespace fewest::cli {
namespace {

struct CheckSummary {
    std::int64_t boards = 0;
    std::int64_t replayed = 0;
    std::int64_t with_bounds = 0;
    std::int64_t mismatches = 0;
    std::int64_t undecided = 0;

    void add(const Finding& finding) {
        replayed += finding.only_replayed ? 1 : 0;
        with_bounds += finding.has_bounds && finding.verdict != Verdict::wrong ? 1 : 0;
        mismatches += finding.verdict == Verdict::wrong ? 1 : 0;
        undecided += finding.verdict == Verdict::undecided ? 1 : 0;
    }

    Exit report(Output& output) const {
        output.print("Checked {}{}: {}{}.\n", counted(boards, "board"), interrupted() ? " before the interrupt" : "",
                     mismatches == 0 ? "no mismatch" : counted(mismatches, "mismatch", "es"),
                     undecided == 0 ? "" : fmt::format(", {} undecided", undecided));
        if (replayed > 0) {
            output.print("Replayed {} without search: this proves a solution valid, not minimal.\n",
                         counted(replayed, "JSON answer"));
        }
        if (with_bounds > 0) {
            output.print("{} had bounds in place of a minimum, which --prove takes for a mismatch.\n",
                         counted(with_bounds, "answer"));
        }
        return mismatches > 0 ? Exit::failed : undecided > 0 ? Exit::stopped : Exit::settled;
    }
};

template <class Puzzle>
Exit check_levels(const Settings& settings) {
    const Puzzle puzzle(settings);
    BoardFile<Puzzle> boards(puzzle, settings.files.front());
    std::optional<Input> answers;
    std::optional<AnswerChecker> checker;
    if (settings.answers) {
        checker.emplace(answers.emplace(*settings.answers).source(), puzzle.request.check);
    }
    const std::string& file = answers ? answers->name() : boards.name();
    Output& output = standard_output();
    Search search(settings);
    CheckSummary summary;

    for (typename Puzzle::Level level; !interrupted() && boards.next(level);) {
        const Finding finding = search.run(level.board, ++summary.boards, [&](const Options& options) {
            if (!answers || !checker) return check_par(level, options);
            return answers->naming_errors([&] { return checker->check(level, options); });
        });
        summary.add(finding);
        if (finding.verdict == Verdict::right) continue;
        output.print("{}{}: board {}{}: {}\n", file, finding.line > 0 ? fmt::format(":{}", finding.line) : "",
                     summary.boards, level.name.empty() ? "" : ' ' + in_quotes(level.name), finding.message);
        if (finding.verdict == Verdict::undecided) search.explain_stop(finding.stop_reason);
    }
    while (answers && checker && !interrupted()) {
        const std::optional<Finding> surplus = answers->naming_errors([&] { return checker->surplus(); });
        if (!surplus) break;
        summary.add(*surplus);
        output.print("{}:{}: {}\n", file, surplus->line, surplus->message);
    }
    return summary.report(output);
}

}  // namespace

Exit run_check(const Settings& settings) {
    return settings.of_taps ? check_levels<Taps>(settings) : check_levels<Removals>(settings);
}

}  // namespace fewest::cli
