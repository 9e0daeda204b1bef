// `fewest export`: a board as a model for other solvers.
#pragma once

#include <string>

#include <fewest/proof.hpp>

namespace fewest::cli {

/// Writes to standard output. Throws Failure for a format that is unknown, or that cannot state the board.
void export_board(const taps::Board& board, const std::string& format);
void export_board(const removals::Board& board, const std::string& format);

}  // namespace fewest::cli
