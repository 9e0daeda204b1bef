// Lights Out: the fewest taps that clear a board.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <fewest/grid.hpp>
#include <fewest/optima.hpp>
#include <fewest/result.hpp>
#include <fewest/taps_board.hpp>
#include <fewest/taps_text.hpp>

namespace fewest::taps {

/// The fewest taps that reach the goal. The solution or witness is replayed before it is returned.
[[nodiscard]] Result solve(const Board& board, const Options& options = {});

/// Whether tapping the marked tiles reaches the goal. It says nothing of minimality.
[[nodiscard]] bool is_solution(const Board& board, const Grid& taps);
/// Whether the marked tiles prove that the goal cannot be reached.
[[nodiscard]] bool is_witness(const Board& board, const Grid& witness);

/// A basis of the sets of taps that change nothing, each made on demand.
class QuietPatterns {
public:
    QuietPatterns(int rows, int columns, const Rules& rules = {});
    /// Uses the board's size, holes and rules; its colours do not matter.
    explicit QuietPatterns(const Board& board);

    /// The number d of patterns. A solvable board has 2^d solutions, and one board in 2^d can be cleared.
    [[nodiscard]] int nullity() const noexcept;
    /// Throws std::out_of_range unless 0 <= index < nullity().
    [[nodiscard]] Grid at(int index) const;

private:
    class State;
    std::shared_ptr<const State> state_;
};

struct GenerateOptions {
    std::int64_t par = 1;
    std::int64_t count = 1;
    std::uint64_t seed = 0;
};

/// Distinct boards with the size, holes, rules and goal of `shape` whose proven minimum is exactly `par`.
/// A seed gives the same boards on every platform and in every release.
/// Throws std::invalid_argument, saying why, if they do not exist or a bounded search does not find them.
[[nodiscard]] std::vector<Board> generate(const Board& shape, const GenerateOptions& options);

}  // namespace fewest::taps
