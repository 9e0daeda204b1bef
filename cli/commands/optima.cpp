// `fewest optima`: a sentence or an object a board, with the solutions that are listed or drawn.
#include <string>
#include <utility>

#include "answers.hpp"
#include "io/screen.hpp"

namespace fewest::cli {
namespace {

std::string measure_of(const Result& result, std::int64_t more, std::string_view move) {
    return result.cost ? fmt::format("a cost of {}", cost_text(*result.cost + more, result.scale))
                       : counted(result.count + more, move);
}

template <class Puzzle>
std::string sentence_of(const Optima& found) {
    const Result& result = found.result;
    if (result.status == Status::unsolvable) return "There is no solution.";
    if (result.status == Status::stopped) {
        return fmt::format("The best solutions were not counted; they have between {} and {}.",
                           result.cost
                               ? fmt::format("a cost of {}", cost_text(result.cost_bound.value_or(0), result.scale))
                               : std::to_string(result.lower_bound),
                           result.cost ? cost_text(*result.cost, result.scale) : counted(result.count, Puzzle::move));
    }
    const std::string best = measure_of(result, 0, Puzzle::move);
    if (found.counts.empty()) return fmt::format("The best solutions were not counted; they have {}.", best);
    const bool one = found.counts.front() == "1";
    std::string text = fmt::format("There {} {} best solution{}, with {}", one ? "is" : "are", found.counts.front(),
                                   one ? "" : "s", best);
    for (std::int64_t more = 1; more < std::ssize(found.counts); ++more) {
        text += fmt::format("; {} with {}", found.counts[more], measure_of(result, more, Puzzle::move));
    }
    return text + '.';
}

// On one line, with its rows joined by /.
void print_solution(Output& output, const std::vector<Point>& points, const Result& result) {
    const Grid& marks = result.solution;
    for (const Point point : points) output.write(marks.at(point.row, point.column) ? "X" : ".");
    for (int row = 0; row < marks.rows() && points.empty(); ++row) {
        std::string text = marks.row_text(row);
        for (std::size_t column = 0; column < text.size() && !result.digits.empty(); ++column) {
            text[column] = ".123456789"[result.digits[row * text.size() + column]];
        }
        output.print("{}{}", row == 0 ? "" : "/", text);
    }
    output.write("\n");
}

// A row a line, or for points one line in their order.
void print_marginals(Output& output, const std::vector<Point>& points, const Optima& found) {
    const int columns = found.result.solution.columns();
    std::vector<double> shares = points.empty() ? found.marginals : std::vector<double>();
    for (const Point point : points) shares.push_back(found.marginals[point.row * columns + point.column]);
    for (std::size_t move = 1; move <= shares.size(); ++move) {
        const bool ends_line = move == shares.size() || (points.empty() && move % columns == 0);
        output.print("{:.4f}{}", shares[move - 1], ends_line ? '\n' : ' ');
    }
}

const OptimaOptions& wanted_by(const Settings& settings) {
    return settings.of_taps ? settings.taps_request.optima : settings.removals_request.optima;
}

template <class Puzzle>
Optima count_in_words(const Settings& settings, const typename Puzzle::Level& level, const Options& options,
                      Search& search) {
    Output& output = standard_output();
    const bool draws_solutions = settings.show && !settings.hide_solution;
    bool announced = false;
    const auto announce = [&](const Optima& found) {
        search.erase_progress();
        if (!std::exchange(announced, true)) output.print("{}\n", sentence_of<Puzzle>(found));
    };
    OptimaOptions wanted = wanted_by(settings);
    wanted.on_solution = [&](const Optima& found, const Result& solution) {
        announce(found);
        draws_solutions ? write_text(output.sink(), drawing_of(level, &solution), screen_style())
                        : print_solution(output, level.points, solution);
    };
    Optima found = optima(level.board, wanted, options);
    const bool drawn = announced && draws_solutions;
    announce(found);
    if (!found.marginals.empty()) print_marginals(output, level.points, found);
    if (settings.show && !drawn)
        write_text(output.sink(), drawing_of(level, draws_solutions ? &found.result : nullptr), screen_style());
    return found;
}

template <class Puzzle>
Exit count_files(const Settings& settings) {
    return answer_boards<Puzzle>(
        settings, [&](const auto& level, const Origin& origin, Search& search, Exit& code, auto& marginals) {
            Optima found = search.run(level.board, origin.number, [&](const Options& options) {
                if (!settings.json) return count_in_words<Puzzle>(settings, level, options, search);
                const Sink sink = [&search](std::string_view text) {
                    search.erase_progress();
                    standard_output().write(text);
                };
                return write_optima(sink, level, wanted_by(settings), options, origin);
            });
            if (settings.json) standard_output().write("\n");
            if (found.stop_reason != StopReason::none) {
                search.explain_stop(found.stop_reason, found.counts.empty() ? "a count" : "the list");
                code = Exit::stopped;
            }
            marginals = std::move(found.marginals);
            return std::move(found.result);
        });
}

}  // namespace

Exit run_optima(const Settings& settings) {
    return settings.of_taps ? count_files<Taps>(settings) : count_files<Removals>(settings);
}

}  // namespace fewest::cli
