// What `taps` and `removals` both do: read a board, solve it, print the answer, and go on to the next.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board_file.hpp"
#include "draw/picture.hpp"
#include "draw/show.hpp"
#include "json_answer.hpp"
#include "search.hpp"
#include "settings.hpp"

namespace fewest::cli {

/// The contest's lines, each made once, since making one allocates.
template <class Puzzle>
class AnswerLines {
public:
    const std::string& of(const Result& result) {
        const bool common = result.status == Status::optimal && result.count < counts_kept;
        std::string& line = common ? by_count_[result.count] : result.status == Status::unsolvable ? none_ : rare_;
        if (line.empty() || &line == &rare_) line = Puzzle::answer_line(result) + '\n';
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
    const Puzzle puzzle(settings);
    std::optional<Pictures> pictures;
    if (settings.picture) pictures.emplace(*settings.picture, settings);
    Output& output = standard_output();
    Search search(settings.limits);
    AnswerLines<Puzzle> lines;
    typename Puzzle::Board board;
    std::int64_t number = 0;
    Exit code = Exit::settled;

    for (const std::string& path : settings.files) {
        BoardFile<Puzzle> file(puzzle, path);
        const JsonAnswers json(path);
        while (file.next(board)) {
            const Result result = search.run(board, ++number);
            if (settings.json) {
                json.write(output, number, result);
            } else {
                output.write(lines.of(result));
            }
            if (settings.show) show_answer(output, Puzzle::scene(board, result), result, settings.goal == "either");
            if (result.status == Status::stopped) {
                search.explain_stop(result.stop_reason);
                code = Exit::stopped;
            }
            if (pictures) {
                const std::string title = file.title().empty() ? "" : file.title() + ": ";
                pictures->write(number, Puzzle::scene(board, result), title + Puzzle::answer_line(result));
            }
            if (interrupted()) return Exit::interrupted;
        }
    }
    return code;
}

}  // namespace fewest::cli
