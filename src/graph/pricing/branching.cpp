#include "graph/pricing/branching.hpp"

#include <mutex>
#include <thread>

#include "graph/pricing/node_solver.hpp"

namespace fewest::graph {

Branching::Branching(const Graph& graph, const Program& root, int target, int word_size)
    : graph_(&graph), target_(target), word_size_(word_size), open_{root}, bytes_(6 * root.bytes()) {}

bool Branching::run(Incumbent& best, std::int64_t work, Meter& meter) {
    const auto is_decided = [&] { return best.size() >= target_ || best.bound() < target_; };
    std::mutex mutex;
    int busy = 0;
    bool instalment_over = false;
    // Starting threads takes longer than a short instalment.
    meter.run_workers(work < 1'000'000 ? 1 : meter.watch().threads(), [&](int, Meter& own) {
        NodeSolver solver(*graph_, target_, word_size_);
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
            --busy;
            for (Program& child : children) bytes_ += open_.emplace_back(std::move(child)).bytes();
            instalment_over = instalment_over || own.spent() >= end || !own.afford(bytes_);
        }
    });
    if (open_.empty() && best.size() < target_) best.cap(target_ - 1);
    return is_decided();
}

}  // namespace fewest::graph
