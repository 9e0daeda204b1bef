// `fewest export`: a board as a model for other solvers.
#include <stdexcept>

#include <fewest/proof.hpp>

#include "puzzles.hpp"

namespace fewest::cli {
namespace {

ModelFormat model_format(const std::string& name) {
    if (name == "opb") return ModelFormat::opb;
    if (name == "lp") return ModelFormat::lp;
    if (name == "dimacs") return ModelFormat::dimacs;
    throw bad_usage(fmt::format("--to: found {}, expected opb, lp or dimacs", in_quotes(name)));
}

template <class Puzzle>
Exit print_model(const Settings& settings) {
    const ModelFormat format = model_format(settings.export_format);
    const auto level = only_level(Puzzle(settings), settings.files.front(), "one to export");
    try {
        write_model(level.board, format, standard_output().sink());
    } catch (const std::invalid_argument& refusal) {
        throw bad_usage(fmt::format("--to {}: {}", settings.export_format, refusal.what()));
    }
    return Exit::settled;
}

}  // namespace

Exit run_export(const Settings& settings) {
    return settings.of_taps ? print_model<Taps>(settings) : print_model<Removals>(settings);
}

}  // namespace fewest::cli
