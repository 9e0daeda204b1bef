// What the solving commands and `optima` do with each board besides printing its line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <fewest/draw.hpp>

#include "certificate.hpp"
#include "picture.hpp"
#include "puzzles.hpp"
#include "search.hpp"

namespace fewest::cli {

/// Reads every board of every file. `answer(level, origin, search, code)` prints what the command says of one and
/// returns its result. It sets the exit code if the work stopped short.
template <class Puzzle, class Answer>
Exit answer_boards(const Settings& settings, Answer answer) {
    const Puzzle puzzle(settings);
    std::optional<Pictures> pictures;
    if (settings.picture) pictures.emplace(*settings.picture, settings);
    Search search(settings);
    typename Puzzle::Level level;
    Origin origin{.number = 0};
    Exit code = Exit::settled;

    for (const std::string& path : settings.files) {
        BoardFile<Puzzle> file(puzzle, path);
        origin.file = path == "-" ? "" : path;
        while (file.next(level)) {
            if (++origin.number > 1 && !settings.limits.checkpoint.empty()) {
                throw Failure(Exit::bad_input,
                              fmt::format("{}:{}:1: found a second board, expected only one with --checkpoint",
                                          file.name(), level.line));
            }
            if (pictures) pictures->require_fit(origin.number, {level.board.rows(), level.board.columns()});
            const Result result = answer(level, origin, search, code);
            if (pictures) {
                const std::string line = settings.hide_solution ? "" : Puzzle::answer_line(result);
                const std::string title = level.name + (level.name.empty() || line.empty() ? "" : ": ") + line;
                pictures->write(origin.number, {&level.board, settings.hide_solution ? nullptr : &result, title});
            }
            if (settings.proof &&
                !write_certificate(*settings.proof, origin.number, level.board, result, search.remaining_limits())) {
                code = Exit::stopped;
            }
            if (interrupted()) return Exit::interrupted;
        }
    }
    return code;
}

}  // namespace fewest::cli
