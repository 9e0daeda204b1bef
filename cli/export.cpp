#include "export.hpp"

#include <stdexcept>

#include "io/output.hpp"
#include "io/text.hpp"

namespace fewest::cli {
namespace {

ModelFormat model_format(const std::string& name) {
    if (name == "opb") return ModelFormat::opb;
    if (name == "lp") return ModelFormat::lp;
    if (name == "dimacs") return ModelFormat::dimacs;
    throw bad_usage(fmt::format("--to: found {}, expected opb, lp or dimacs", in_quotes(name)));
}

template <class Board>
void print_model(const Board& board, const std::string& format) {
    try {
        write_model(board, model_format(format), [](std::string_view text) { standard_output().write(text); });
    } catch (const std::invalid_argument& refusal) {
        throw bad_usage(fmt::format("--to {}: {}", format, refusal.what()));
    }
}

}  // namespace

void export_board(const taps::Board& board, const std::string& format) { print_model(board, format); }
void export_board(const removals::Board& board, const std::string& format) { print_model(board, format); }

}  // namespace fewest::cli
