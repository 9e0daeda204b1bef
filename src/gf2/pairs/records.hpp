// Where a pair search stands, and how that is kept in a checkpoint and shared with a cluster.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <fewest/tasks.hpp>

#include "gf2/pairs/steps.hpp"
#include "tasks/batch.hpp"

namespace fewest::gf2 {

struct PairProgress {
    static constexpr int no_step = -1;

    Steps steps;
    int step = no_step;
    /// The tasks of this step that are done.
    tasks::TaskSet crossed{};
};

/// Sets the progress from the page "pairs", and keeps that page up to date until it is closed.
[[nodiscard]] tasks::OpenPage record_pairs(const Pairing& pairing, PairProgress& progress, const Search& search);

/// Lets a cluster run the batch of the present step. All arguments must outlive it.
void share_crossing(tasks::Batch& batch, const Pairing& pairing, const PairProgress& progress, Search& search);
[[nodiscard]] std::unique_ptr<Worker::Kind> crossing_worker(tasks::Unpacker& tables);

}  // namespace fewest::gf2
