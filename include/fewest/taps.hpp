// Lights Out: the fewest taps that clear a board.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fewest/grid.hpp>
#include <fewest/optima.hpp>
#include <fewest/result.hpp>
#include <fewest/taps_board.hpp>
#include <fewest/taps_text.hpp>

namespace fewest::taps {

/// The fewest taps that reach the goal, or the cheapest. The solution or witness is replayed before it is returned.
[[nodiscard]] Result solve(const Board& board, const Options& options = {});

/// Counts the best solutions, and lists or samples them. An unsolvable board has counts of 0.
[[nodiscard]] Optima optima(const Board& board, const OptimaOptions& wanted = {}, const Options& options = {});

/// Whether making each marked move once reaches the goal. It says nothing of minimality.
[[nodiscard]] bool is_solution(const Board& board, const Grid& taps);
/// Whether the marked tiles prove that the goal cannot be reached.
[[nodiscard]] bool is_witness(const Board& board, const Grid& witness);
/// The same for the solution or witness of a result, with its digits if it has any. Its numbers are not looked at.
[[nodiscard]] bool has_solution(const Board& board, const Result& result);
[[nodiscard]] bool has_witness(const Board& board, const Result& result);

/// The fewest sets of taps that change nothing and of which all others are sums. Each is made on demand.
class QuietPatterns {
public:
    QuietPatterns(int rows, int columns, const Rules& rules = {});
    /// Uses the board's size, holes, locks and rules; its colours do not matter. Throws `Stopped` as `solve` does.
    explicit QuietPatterns(const Board& board, const Options& limits = {});

    /// The number d of patterns.
    [[nodiscard]] int nullity() const noexcept;
    /// The moves of a pattern, as in `Result::solution`. Throws std::out_of_range unless 0 <= index < nullity().
    [[nodiscard]] Grid at(int index) const;
    /// How often each is made, as in `Result::digits`: empty with two colours.
    [[nodiscard]] std::vector<std::uint8_t> digits(int index) const;

    /// In decimal, the number of ways to reach one goal from a board that can reach it: 2^d with two colours.
    [[nodiscard]] std::string solutions() const;
    /// In decimal, the N for which one board in N can be solved.
    [[nodiscard]] std::string solvable_one_in() const;

private:
    class State;
    std::shared_ptr<const State> state_;
};

/// Left to right, or by a half turn.
enum class Symmetry : std::uint8_t { none, mirror, turn };

/// For `par` or `last_par`: the highest minimum that any board of the wanted kind has.
inline constexpr std::int64_t highest_par = std::numeric_limits<std::int64_t>::max();

struct GenerateOptions {
    /// Under weights, the least cost.
    std::int64_t par = 1;
    /// For each par.
    std::int64_t count = 1;
    std::uint64_t seed = 0;
    /// Makes the pars rise from `par` to this one. No board is then one move from another.
    std::optional<std::int64_t> last_par = std::nullopt;
    /// What each board looks like. The shape's holes, rules and goal must have it too.
    Symmetry symmetry = Symmetry::none;
    /// No board is a rotation or reflection of another.
    bool up_to_symmetry = false;
    /// Each board has just one best solution.
    bool unique = false;
    /// Boards with no solution, in place of those with a par.
    bool unsolvable = false;
    /// Told in words what cannot be made of a range of pars. The rest is then made, in place of throwing.
    std::function<void(const std::string& words)> on_missing = nullptr;
    /// Told the bounds on `highest_par` before any board. They are equal if it is proven.
    std::function<void(std::int64_t at_least, std::int64_t at_most)> on_highest = nullptr;
};

/// Distinct boards with the size, holes, rules and goal of `shape` whose proven minimum is exactly `par`.
/// A seed gives the same boards on every platform and in every release.
/// Throws std::invalid_argument, saying why, if they do not exist or a bounded search does not find them.
[[nodiscard]] std::vector<Board> generate(const Board& shape, const GenerateOptions& options);

/// The same, but passes on each board with a best solution or witness as it is found. The time limit holds for each.
/// `progress` is told the highest minimum on the way to the next board, and its par. Returns the limit that ended it.
/// If `highest_par` is not proven, it passes on the hardest boards that it found, and returns the reason.
/// Throws `Stopped` if a limit ends it before it knows the quiet patterns.
StopReason generate(const Board& shape, const GenerateOptions& options,
                    const std::function<void(const Board& board, const Result& result)>& on_board,
                    const Options& limits = {});

}  // namespace fewest::taps
