// Goes through the weights of all choices of a tally, by the transform, as a batch of tasks.
#pragma once

#include <memory>

#include "gf2/transform.hpp"
#include "tasks/batch.hpp"

namespace fewest::gf2 {

/// More would take a thousand cores over an hour.
inline constexpr int most_transform_bits = 56;

/// Where a scan stands, for one that a checkpoint or a cluster may share.
struct ScanTasks {
    tasks::TaskSet done{};
    tasks::Session* session = nullptr;
    /// Whether the search ends with this scan, so that the time left is known.
    bool last = false;
};

/// Weighs every choice of the tasks that are not done. It is finished or stopped.
[[nodiscard]] Ending scan_weights(const Tally& tally, const Scan& scan, Watch& watch, ScanTasks& tasks);
[[nodiscard]] Ending scan_weights(const Tally& tally, const Scan& scan, Watch& watch);

[[nodiscard]] std::unique_ptr<Worker::Kind> scan_worker(tasks::Unpacker& tables);

}  // namespace fewest::gf2
