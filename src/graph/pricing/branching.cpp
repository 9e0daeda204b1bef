#include "graph/pricing/branching.hpp"

#include <algorithm>
#include <mutex>
#include <new>
#include <thread>
#include <utility>

#include "graph/pricing/node_solver.hpp"
#include "graph/pricing/remote_branching.hpp"

namespace fewest::graph {

Branching::Branching(const Program& root, Worth target) : Branching(root, target, {}) {
    bytes_ += open_.emplace_back(root).bytes();
}

Branching::Branching(const Program& root, Worth target, std::vector<Decisions> nodes)
    : root_(&root),
      target_(target),
      parked_(std::move(nodes)),
      bytes_(5 * root.bytes()),
      tables_name_(tasks::new_tables_name()) {}

std::vector<Decisions> Branching::open_nodes() const {
    std::vector<Decisions> nodes = parked_;
    for (const Program& node : open_) nodes.push_back(decisions_of(node));
    return nodes;
}

Ending Branching::run(Incumbent& best, std::int64_t work, Meter& meter) {
    if (is_worth_sending(work, meter)) {
        parked_ = open_nodes();
        open_.clear();
        bytes_ = 5 * root_->bytes();
        branch_on_cluster({root_, target_, tables_name_}, parked_, best, meter);
    } else {
        run_here(best, work, meter);
    }
    if (open_.empty() && parked_.empty()) best.cap(std::max(target_ - 1, best.worth()));
    if (is_decided(best)) return Ending::finished;
    return meter.stopped() ? Ending::stopped : Ending::paused;
}

void Branching::run_here(Incumbent& best, std::int64_t work, Meter& meter) {
    std::mutex mutex;
    int busy = 0;
    bool instalment_over = false;
    meter.run_workers(work < least_threaded_work() ? 1 : meter.watch().threads(), [&](int, Meter& own) {
        NodeSolver solver(*root_->graph, target_);
        std::vector<Program> children;
        const std::int64_t end = own.spent() + work;
        std::unique_lock lock(mutex);
        while (!instalment_over && !is_decided(best) && !own.stopped()) {
            if (open_.empty() && parked_.empty()) {
                if (busy == 0) return;
                lock.unlock();
                std::this_thread::yield();
                own.spend(100);
                lock.lock();
                continue;
            }
            Program node;
            Decisions decisions;
            const bool is_parked = open_.empty();
            if (is_parked) {
                decisions = std::move(parked_.back());
                parked_.pop_back();
            } else {
                node = std::move(open_.back());
                open_.pop_back();
                bytes_ -= node.bytes();
            }
            ++busy;
            lock.unlock();
            children.clear();
            if (!is_parked || restore(decisions, *root_, node, own)) solver.split(node, children, best, own);
            lock.lock();
            for (Program& child : children) bytes_ += open_.emplace_back(std::move(child)).bytes();
            --busy;
            instalment_over = instalment_over || own.spent() >= end || !own.afford(bytes_);
        }
    });
    // A thread that ran out of memory has dropped its node, so the open ones no longer hold every set.
    if (busy > 0) throw std::bad_alloc();
}

}  // namespace fewest::graph
