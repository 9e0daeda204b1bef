// What goes into a search besides the board, and what comes out.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include <fewest/grid.hpp>
#include <fewest/weights.hpp>

namespace fewest {

class Cluster;
struct Result;

/// Where a running search stands: the minimum lies from `lower_bound` to `count`. Under weights both are costs.
struct Progress {
    std::int64_t lower_bound = 0;
    std::int64_t count = 0;
    /// An estimate, where the work is known.
    std::optional<std::chrono::duration<double>> time_left = std::nullopt;
};

/// The time limit never cuts short the finding of a first solution or witness. If the others do, `Stopped` is thrown.
/// The callbacks run only on the thread that called `solve`; what they throw, `solve` throws.
struct Options {
    /// No limit by default.
    std::optional<std::chrono::duration<double>> time_limit = std::nullopt;
    /// Bytes for search tables. The default suits the machine.
    std::optional<std::uint64_t> memory_limit = std::nullopt;
    /// At least 1. With 1 and no time limit, every run gives the same result.
    int threads = 1;
    /// Asked many times a second during a search; returning true ends it with the best answer so far.
    std::function<bool()> stop = nullptr;
    /// Told both bounds when they change, and about ten times a second in between.
    std::function<void(const Progress&)> progress = nullptr;
    /// A file in which the search is saved once a minute and when it ends, and from which it goes on if that exists.
    /// One that is damaged, another board's or in use throws std::invalid_argument; a failure to write,
    /// std::system_error.
    std::string checkpoint{};
    /// Runs the long methods elsewhere: see tasks.hpp. It must outlive the search.
    Cluster* cluster = nullptr;
    /// Told the first solution of a long search and then better ones, replayed, at most ten times a second.
    std::function<void(const Result&)> on_better = nullptr;
    /// Told of each save that fails once the search has begun, which then goes on to its answer in place of throwing.
    std::function<void(const std::system_error&)> on_failed_save = nullptr;
};

/// For `Options::threads`: the cores that this process may use, within its container's quota.
[[nodiscard]] int default_threads();

enum class Status : std::uint8_t {
    optimal,     ///< `count` is the proven minimum.
    unsolvable,  ///< `witness` proves it.
    stopped,     ///< `solution` is valid, but not proven minimal.
};

enum class StopReason : std::uint8_t {
    none,
    time_limit,
    memory_limit,
    requested,     ///< `Options::stop` returned true.
    out_of_reach,  ///< No method could finish a proof.
};

/// `Options::stop` or the memory limit ended a search before it had any answer to give.
class Stopped : public std::runtime_error {
public:
    Stopped(StopReason reason, const std::string& message) : std::runtime_error(message), reason_(reason) {}
    [[nodiscard]] StopReason reason() const noexcept { return reason_; }

private:
    StopReason reason_;
};

struct Result {
    Status status = Status::stopped;
    /// The number of moves in `solution`; 0 for an unsolvable board.
    std::int64_t count = 0;
    /// No solution has fewer moves. It equals `count` unless the search was stopped. Under weights it is 0.
    std::int64_t lower_bound = 0;
    /// The tiles to tap or the pieces to remove; empty for an unsolvable board.
    Grid solution{};
    /// Empty unless unsolvable. For taps, tiles of which every tap flips an even number while an odd number must
    /// change. For removals, two locked pieces in conflict.
    Grid witness{};
    StopReason stop_reason = StopReason::none;
    /// Only under weights, when `status` speaks of them: the cost of `solution`, and one that no solution is below.
    std::optional<std::int64_t> cost = std::nullopt;
    std::optional<std::int64_t> cost_bound = std::nullopt;
    /// Only with more than two colours: the taps on each tile, or the witness, row by row.
    /// `solution` or `witness` then marks the digits that are not 0.
    std::vector<std::uint8_t> digits{};
    /// The unit of both costs, as the board has it.
    WeightScale scale{};
};

}  // namespace fewest
