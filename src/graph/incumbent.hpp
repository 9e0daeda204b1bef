// The best independent set known for one graph, and the least size that is proven not to be exceeded.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>
#include <utility>

#include "graph/graph.hpp"

namespace fewest::graph {

/// Several threads may use it at once.
class Incumbent {
public:
    using Listener = std::function<void(int size, int bound)>;

    explicit Incumbent(int bound, Listener listener = nullptr) : bound_(bound), listener_(std::move(listener)) {}

    [[nodiscard]] int size() const noexcept { return size_; }
    [[nodiscard]] int bound() const noexcept { return bound_; }
    [[nodiscard]] int gap() const noexcept { return bound() - size(); }
    [[nodiscard]] bool proven() const noexcept { return gap() <= 0; }
    [[nodiscard]] Vertices set() const {
        const std::lock_guard lock(mutex_);
        return set_;
    }

    /// Keeps an independent set if it is the largest so far.
    void offer(Vertices set) {
        const std::lock_guard lock(mutex_);
        if (std::ssize(set) <= size_) return;
        set_ = std::move(set);
        size_ = static_cast<int>(set_.size());
        if (listener_) listener_(size_, bound_);
    }

    /// Records a proof that no independent set is larger than `bound`.
    void cap(std::int64_t bound) {
        const std::lock_guard lock(mutex_);
        if (bound >= bound_) return;
        bound_ = static_cast<int>(bound);
        if (listener_) listener_(size_, bound_);
    }

    /// Tells the listener of progress on a derived graph, whose set arrives only later.
    void announce(int size, int bound) const {
        if (listener_) listener_(std::max(size, size_.load()), std::min(bound, bound_.load()));
    }

private:
    mutable std::mutex mutex_;
    Vertices set_;
    std::atomic<int> size_ = 0;
    std::atomic<int> bound_;
    Listener listener_;
};

}  // namespace fewest::graph
