// Counts one thread's work and polls the watch about every millisecond of it.
// Methods share out effort by this count, never by the clock, so that runs repeat exactly.
#pragma once

#include <cstdint>

#include "core/tunable.hpp"
#include "core/watch.hpp"

namespace fewest::tasks {
class Session;
}

namespace fewest::graph {

/// About half a millisecond, so that a stop is prompt and reading the clock costs nothing.
inline Tunable<std::int64_t> poll_interval{100'000};
/// Starting threads takes longer than a step with less work than this.
inline Tunable<std::int64_t> least_threaded_work{1'000'000};

/// A unit of work is one step of an inner loop: a few nanoseconds.
class Meter {
public:
    explicit Meter(Watch& watch, tasks::Session* session = nullptr) noexcept : watch_(&watch), session_(session) {}

    /// Returns whether the search must end.
    bool spend(std::int64_t work) {
        spent_ += work;
        if (spent_ < next_poll_) return watch_->stopped();
        next_poll_ = spent_ + poll_interval();
        return watch_->poll();
    }

    /// Returns whether tables of this size fit; if not, the search ends.
    bool afford(std::uint64_t bytes) noexcept {
        if (bytes <= watch_->memory_limit()) return true;
        watch_->stop(StopReason::memory_limit);
        return false;
    }

    /// Runs work(worker, its own meter) on `workers` threads. The first uses this meter, so its count tracks the time.
    template <class Work>
    void run_workers(int workers, Work work) {
        watch_->run_workers(workers, [&](int worker) {
            Meter own(*watch_);
            work(worker, worker == 0 ? *this : own);
        });
    }

    [[nodiscard]] std::int64_t spent() const noexcept { return spent_; }
    [[nodiscard]] bool stopped() const noexcept { return watch_->stopped(); }
    [[nodiscard]] Watch& watch() const noexcept { return *watch_; }
    /// The checkpoint and the cluster, if the search has them.
    [[nodiscard]] tasks::Session* session() const noexcept { return session_; }

private:
    Watch* watch_;
    tasks::Session* session_;
    std::int64_t spent_ = 0;
    std::int64_t next_poll_ = 0;
};

}  // namespace fewest::graph
