// `fewest export`: a board as a model for other solvers.
#include <fewest/proof.hpp>

#include "puzzles.hpp"

namespace fewest::cli {
namespace {

template <class Puzzle>
Exit print_model(const Settings& settings) {
    const Puzzle puzzle(settings);
    const auto level = only_level(puzzle, settings.files.front(), "one to export");
    write_model(level.board, puzzle.request.to.value_or(ModelFormat::lp), standard_output().sink());
    return Exit::settled;
}

}  // namespace

Exit run_export(const Settings& settings) {
    return settings.of_taps ? print_model<Taps>(settings) : print_model<Removals>(settings);
}

}  // namespace fewest::cli
