// Chess pieces: the fewest to remove so that none attacks another.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <fewest/graph.hpp>
#include <fewest/grid.hpp>
#include <fewest/optima.hpp>
#include <fewest/removals_board.hpp>
#include <fewest/removals_text.hpp>
#include <fewest/result.hpp>

namespace fewest::removals {

/// The fewest pieces to remove, or the cheapest under weights. The solution is replayed before it is returned.
/// Throws std::invalid_argument if pieces attack over 2^27 pairs off their lines.
[[nodiscard]] Result solve(const Board& board, const Options& options = {});

/// Solves the board, then counts its best solutions exactly, and lists or samples them. The limits cover all of that.
[[nodiscard]] Optima optima(const Board& board, const OptimaOptions& wanted = {}, const Options& options = {});

/// Whether only unlocked pieces are marked and no attack is left without them. It says nothing of minimality.
[[nodiscard]] bool is_solution(const Board& board, const Grid& removed);

/// Whether just two pieces are marked, which are locked and in conflict. That proves a board unsolvable.
[[nodiscard]] bool is_witness(const Board& board, const Grid& witness);

/// The pieces that the piece on this square attacks as the board stands, with blocking.
[[nodiscard]] Grid attacked_by(const Board& board, int row, int column);

struct GenerateOptions {
    std::int64_t pieces = 1;
    /// The symbols to draw from, each with the same chance.
    std::string kinds = "KQRBN";
    std::int64_t count = 1;
    std::uint64_t seed = 0;
    /// Makes only boards with this minimum, or under weights this least cost.
    std::optional<std::int64_t> par = std::nullopt;
    /// With a par: asked many times a second. Returning true ends the making, with no further board.
    std::function<bool()> stop = nullptr;
};

/// Copies of `shape` with `pieces` more pieces on random empty squares, other than those of weight 0.
/// A seed gives the same boards on every platform and in every release.
/// Throws std::invalid_argument if the pieces do not fit, a kind is unknown, or a bounded search does not find the par.
[[nodiscard]] std::vector<Board> generate(const Board& shape, const GenerateOptions& options);
/// The same boards one at a time, until `on_board` returns false.
void generate(const Board& shape, const GenerateOptions& options, const std::function<bool(const Board&)>& on_board);

}  // namespace fewest::removals
