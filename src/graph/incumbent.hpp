// The best independent set known for one graph, and the least worth that is proven not to be exceeded.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>
#include <utility>

#include "core/ensure.hpp"
#include "graph/graph.hpp"

namespace fewest::graph {

/// Several threads may use it at once. It throws if a bound ever passes a set.
class Incumbent {
public:
    using Listener = std::function<void(Worth worth, Worth bound)>;

    explicit Incumbent(const Graph& graph, Listener listener = nullptr)
        : graph_(&graph), bound_(graph.total_worth()), listener_(std::move(listener)) {}

    [[nodiscard]] Worth worth() const noexcept { return worth_; }
    [[nodiscard]] Worth bound() const noexcept { return bound_; }
    [[nodiscard]] Worth gap() const noexcept { return bound() - worth(); }
    [[nodiscard]] bool proven() const noexcept { return gap() <= 0; }
    [[nodiscard]] Vertices set() const {
        const std::lock_guard lock(mutex_);
        return set_;
    }

    /// The best set so far, counting that of a search on a derived graph. For polls on the watch's own thread.
    [[nodiscard]] Vertices latest() const {
        Vertices derived = preview_ ? preview_() : Vertices();
        return graph_->worth_of(derived) > worth() ? derived : set();
    }

    /// While this lasts, `latest` also asks `preview` for an independent set.
    class Preview {
    public:
        Preview(Incumbent& best, std::function<Vertices()> preview)
            : best_(&best), outer_(std::exchange(best.preview_, std::move(preview))) {}
        Preview(const Preview&) = delete;
        Preview& operator=(const Preview&) = delete;
        ~Preview() { best_->preview_ = std::move(outer_); }

    private:
        Incumbent* best_;
        std::function<Vertices()> outer_;
    };

    /// Keeps an independent set if it is the heaviest so far.
    void offer(Vertices set) {
        const Worth worth = graph_->worth_of(set);
        const std::lock_guard lock(mutex_);
        if (worth <= worth_) return;
        set_ = std::move(set);
        worth_ = worth;
        tell();
    }

    /// Records a proof that no independent set is worth more than `bound`.
    void cap(Worth bound) {
        const std::lock_guard lock(mutex_);
        if (bound >= bound_) return;
        bound_ = bound;
        tell();
    }

    /// Tells the listener of progress on a derived graph, whose set arrives only later.
    void announce(Worth worth, Worth bound) const {
        if (listener_) listener_(std::max(worth, worth_.load()), std::min(bound, bound_.load()));
    }

private:
    void tell() const {
        ensure(worth_ <= bound_, "a bound that passes a solution");
        if (listener_) listener_(worth_, bound_);
    }

    const Graph* graph_;
    mutable std::mutex mutex_;
    Vertices set_;
    std::atomic<Worth> worth_ = 0;
    std::atomic<Worth> bound_;
    Listener listener_;
    std::function<Vertices()> preview_;
};

}  // namespace fewest::graph
