// What the solving commands and `optima` do with each board besides printing its line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fewest/draw.hpp>

#include "certificate.hpp"
#include "io/whole_file.hpp"
#include "picture.hpp"
#include "puzzles.hpp"
#include "search.hpp"

namespace fewest::cli {

/// Reads every board of every file. `answer(level, origin, search, code, marginals)` prints what the command says of
/// one and returns its result. It sets the exit code if the work stopped short, and any marginals for the picture.
template <class Puzzle, class Answer>
Exit answer_boards(const Settings& settings, Answer answer) {
    const Puzzle puzzle(settings);
    std::optional<Pictures> pictures;
    if (settings.picture) pictures.emplace(*settings.picture, settings);
    std::vector<std::string> inputs = settings.files;
    inputs.insert(inputs.end(), {settings.goal_file.value_or(""), settings.weights_file.value_or("")});
    OutputNames names(inputs);
    const auto claim_files_of = [&](std::int64_t number) {
        if (pictures) names.claim("--picture", pictures->path_of(number));
        if (!settings.proof) return;
        for (const std::string& path : certificate_paths(*settings.proof, number)) names.claim("--proof", path);
    };
    if (!settings.limits.checkpoint.empty()) names.claim("--checkpoint", settings.limits.checkpoint);
    claim_files_of(1);
    Search search(settings);
    typename Puzzle::Level level;
    Origin origin{.number = 0};
    Exit code = Exit::settled;
    std::vector<double> marginals;

    for (const std::string& path : settings.files) {
        BoardFile<Puzzle> file(puzzle, path);
        origin.file = path == "-" ? "" : path;
        while (file.next(level)) {
            if (++origin.number > 1 && !settings.limits.checkpoint.empty()) {
                throw Failure(Exit::bad_input,
                              fmt::format("{}:{}:1: found a second board, expected only one with --checkpoint",
                                          file.name(), level.line));
            }
            if (origin.number > 1) claim_files_of(origin.number);
            if (pictures) pictures->require_fit(origin.number, drawing_of(level));
            const Result result = answer(level, origin, search, code, marginals);
            search.report_failed_save();
            if (pictures) {
                const std::string line = settings.hide_solution ? "" : Puzzle::answer_line(level.board, result);
                Drawing drawing = settings.hide_solution ? drawing_of(level) : drawing_of(level, &result, marginals);
                drawing.title += (level.name.empty() || line.empty() ? "" : ": ") + line;
                pictures->write(origin.number, drawing);
            }
            if (settings.proof &&
                !write_certificate(*settings.proof, origin.number, level.board, result, search.remaining_limits())) {
                code = Exit::stopped;
            }
            if (interrupted()) return Exit::interrupted;
        }
    }
    return search.failed_to_save() ? Exit::failed : code;
}

}  // namespace fewest::cli
