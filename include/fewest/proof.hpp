// A board as a model for other solvers, and certificates of a minimum for the proof checker VeriPB.
#pragma once

#include <cstdint>
#include <string>

#include <fewest/input.hpp>
#include <fewest/removals_board.hpp>
#include <fewest/result.hpp>
#include <fewest/taps_board.hpp>

namespace fewest {

enum class ModelFormat : std::uint8_t {
    opb,     ///< Pseudo-Boolean, by the standard, with names x1 to xN. For taps, two colours and one goal only.
    lp,      ///< An integer program in the LP format of CPLEX, HiGHS and Gurobi.
    dimacs,  ///< Removals only: the conflict graph, with its weights. It has no locks.
};

/// Either both texts, or the reason why there are none.
struct Certificate {
    /// What `veripb NAME.opb NAME.pbp` reads.
    std::string model{};
    std::string proof{};
    /// `none` exactly if there is a certificate.
    StopReason stop_reason = StopReason::none;
    /// Why there is none, in words.
    std::string obstacle{};
};

namespace taps {

/// Throws std::invalid_argument, before it writes anything, if the format cannot state this board.
void write_model(const Board& board, ModelFormat format, const Sink& sink);

/// Certifies what `solve` gave for this board, on one thread. Without limits it tries for 120 s and 512 MB.
/// Throws std::invalid_argument if the result fails its replay.
[[nodiscard]] Certificate certify(const Board& board, const Result& result, const Options& options = {});

}  // namespace taps

namespace removals {

/// Both as for taps.
void write_model(const Board& board, ModelFormat format, const Sink& sink);
[[nodiscard]] Certificate certify(const Board& board, const Result& result, const Options& options = {});

}  // namespace removals

}  // namespace fewest
