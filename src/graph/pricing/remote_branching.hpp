// Branching on a cluster. The open nodes are dealt out, and each task searches its share for a fixed amount of work.
// It answers with its best set and the nodes that it left open, so no task runs long however uneven the tree is.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "graph/incumbent.hpp"
#include "graph/pricing/decisions.hpp"
#include "tasks/batch.hpp"

namespace fewest::graph {

/// About a quarter of a second.
inline Tunable<std::int64_t> work_of_a_task{100'000'000};

struct Question {
    const Program* root = nullptr;
    Worth target = 0;
    std::uint64_t tables_name = 0;
};

/// Whether there is a cluster, and the instalment is at least a task's work.
bool is_worth_sending(std::int64_t work, const Meter& meter);

/// One round of tasks. Those that a stop leaves unanswered keep their nodes.
void branch_on_cluster(const Question& question, std::vector<Decisions>& nodes, Incumbent& best, Meter& meter);

std::unique_ptr<Worker::Kind> branching_worker(tasks::Unpacker& tables);

}  // namespace fewest::graph
