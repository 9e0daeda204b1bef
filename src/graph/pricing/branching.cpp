#include "graph/pricing/branching.hpp"

#include <algorithm>
#include <mutex>
#include <thread>

#include "graph/pricing/node_solver.hpp"

namespace fewest::graph {

Branching::Branching(const Graph& graph, const Program& root, Worth target)
    : graph_(&graph), target_(target), open_{root}, bytes_(6 * root.bytes()) {}

Ending Branching::run(Incumbent& best, std::int64_t work, Meter& meter) {
    const auto is_decided = [&] { return best.proven() || best.bound() < target_; };
    std::mutex mutex;
    int busy = 0;
    bool instalment_over = false;
    meter.run_workers(work < least_threaded_work() ? 1 : meter.watch().threads(), [&](int, Meter& own) {
        NodeSolver solver(*graph_, target_);
        std::vector<Program> children;
        const std::int64_t end = own.spent() + work;
        std::unique_lock lock(mutex);
        while (!instalment_over && !is_decided() && !own.stopped() && (busy > 0 || !open_.empty())) {
            if (open_.empty()) {
                lock.unlock();
                std::this_thread::yield();
                own.spend(100);
                lock.lock();
                continue;
            }
            Program node = std::move(open_.back());
            open_.pop_back();
            bytes_ -= node.bytes();
            ++busy;
            lock.unlock();
            children.clear();
            solver.split(node, children, best, own);
            lock.lock();
            for (Program& child : children) bytes_ += open_.emplace_back(std::move(child)).bytes();
            --busy;
            instalment_over = instalment_over || own.spent() >= end || !own.afford(bytes_);
        }
    });
    // A worker that ran out of memory has dropped its node.
    if (open_.empty() && busy == 0) best.cap(std::max(target_ - 1, best.worth()));
    if (is_decided()) return Ending::finished;
    return meter.stopped() ? Ending::stopped : Ending::paused;
}

}  // namespace fewest::graph
