// Numbered tasks that may run in any order, on this machine's threads or on a cluster.
//
// What a number means must depend on nothing but data that the checkpoint and the tables hold: not on the threads, the
// processor or the best solution so far. A task counts as done only once its findings are merged, so after a crash it
// may run again, and merging twice must do no harm.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <fewest/tasks.hpp>

#include "core/ending.hpp"
#include "core/tunable.hpp"
#include "core/watch.hpp"
#include "tasks/bytes.hpp"
#include "tasks/session.hpp"
#include "tasks/task_set.hpp"

namespace fewest {

/// The worker's side of one kind of batch, made from what `Batch::tables` wrote. src/worker.cpp lists the kinds.
class Worker::Kind {
public:
    virtual ~Kind() = default;
    /// Runs tasks to their end, given what `Batch::plan` wrote. Several threads may call it at once.
    virtual void run(tasks::Range tasks, tasks::Unpacker& plan, tasks::Packer& answer) = 0;
};

}  // namespace fewest

namespace fewest::tasks {

/// Starting a thread takes about half of this.
inline Tunable<double> seconds_a_thread{1e-4};
/// A round trip to a cluster takes about a hundredth of a second, so shorter batches stay at home.
inline Tunable<double> seconds_worth_sending{0.05};
/// Long enough to hide that trip, and short enough for the best count to spread and for a stop to waste little.
inline Tunable<double> seconds_a_parcel{0.5};

enum class Kind : std::uint8_t { scan, crossing, branching };

struct Batch {
    std::uint64_t size = 0;
    /// A rough time for all tasks on one core.
    double seconds = 0;
    /// If the search's end is known, the work that follows this batch, as a multiple of it.
    std::optional<double> work_after = std::nullopt;
    int most_threads = 1 << 20;
    /// Called once on each thread. What it gives runs one task and merges the findings. A long task polls the watch.
    std::function<std::function<Ending(std::uint64_t task)>()> make_runner = nullptr;

    /// For a cluster, which is given new tables only when their name changes. Without `tables` the batch stays at home.
    Kind kind = Kind::scan;
    std::uint64_t tables_name = 0;
    std::function<void(Packer&)> tables = nullptr;
    /// What else a worker needs for these tasks, such as the best count so far.
    std::function<void(Range, Packer&)> plan = nullptr;
    std::function<void(Range, Unpacker& answer)> merge = nullptr;
};

/// A name for tables that no others in this process have had.
[[nodiscard]] std::uint64_t new_tables_name() noexcept;

/// Runs the tasks that are not yet `done`, and adds them. It is finished only if all are.
[[nodiscard]] Ending run(const Batch& batch, TaskSet& done, Watch& watch, Session* session = nullptr);

/// Tables start with this number, so that workers of another release refuse them.
inline constexpr unsigned tables_version = 2;

}  // namespace fewest::tasks
