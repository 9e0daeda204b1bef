// `fewest taps` and `fewest removals`: read a board, solve it, print the answer, and go on to the next.
#include <string>
#include <vector>

#include "answers.hpp"
#include "io/screen.hpp"

namespace fewest::cli {
namespace {

/// The contest's lines, each made once, since making one allocates.
template <class Puzzle>
class AnswerLines {
public:
    const std::string& of(const typename Puzzle::Level& level, const Result& result) {
        const bool common =
            result.status == Status::optimal && result.count < counts_kept && !result.cost && !level.is_graph;
        std::string& line = common ? by_count_[result.count] : result.status == Status::unsolvable ? none_ : rare_;
        if (line.empty() || &line == &rare_) line = Puzzle::answer_line(level.board, result) + '\n';
        return line;
    }

private:
    static constexpr std::int64_t counts_kept = 257;
    std::vector<std::string> by_count_{counts_kept};
    std::string none_;
    std::string rare_;
};

template <class Puzzle>
Exit solve_files(const Settings& settings) {
    Output& output = standard_output();
    const Sink sink = output.sink();
    AnswerLines<Puzzle> lines;
    return answer_boards<Puzzle>(
        settings, [&](const auto& level, const Origin& origin, Search& search, Exit& code, auto& /*marginals*/) {
            Result result = search.run(level.board, origin.number,
                                       [&](const Options& options) { return solve(level.board, options); });
            if (settings.json) write_result(sink, level, result, origin);
            output.write(settings.json ? std::string_view("\n") : lines.of(level, result));
            if (settings.show)
                write_text(sink, drawing_of(level, settings.hide_solution ? nullptr : &result), screen_style());
            if (result.status == Status::stopped) {
                search.explain_stop(result.stop_reason);
                code = Exit::stopped;
            }
            return result;
        });
}

}  // namespace

Exit run_solve(const Settings& settings) {
    return settings.of_taps ? solve_files<Taps>(settings) : solve_files<Removals>(settings);
}

}  // namespace fewest::cli
