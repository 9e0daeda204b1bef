// The limits, threads and progress of one search.
#pragma once

#include <atomic>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include <fewest/optima.hpp>
#include <fewest/result.hpp>

#include "core/ending.hpp"

namespace fewest {

/// Both throw std::invalid_argument for options that no search could honour.
void require_valid(const Options& options);
void require_valid(const OptimaOptions& options);

/// Any thread may call any member; the user's callbacks run only on the thread that made the watch.
class Watch {
public:
    /// Starts the clock. `options` must outlive the watch.
    explicit Watch(const Options& options);

    [[nodiscard]] int threads() const noexcept { return threads_; }
    [[nodiscard]] std::uint64_t memory_limit() const noexcept { return memory_limit_; }

    /// Whether the user has given time, so that a search must not give up while some method could finish.
    [[nodiscard]] bool patient() const noexcept { return options_->time_limit || !options_->checkpoint.empty(); }
    /// Whether the time that is given will run out, so that a search may use all of it.
    [[nodiscard]] bool timed() const noexcept {
        return options_->time_limit && std::isfinite(options_->time_limit->count());
    }

    /// Whether the search must end; once true, always true. It reads the clock, so poll about every millisecond.
    bool poll();
    [[nodiscard]] bool stopped() const noexcept { return reason() != StopReason::none; }
    [[nodiscard]] StopReason reason() const noexcept { return reason_.load(std::memory_order_relaxed); }
    /// Ends the search. The first reason given stands.
    void stop(StopReason reason) noexcept;
    /// What a result says of a search that ended so.
    [[nodiscard]] StopReason reason_for(Ending ending) const noexcept;

    /// Records bounds on the minimum, keeping the best of each, for the next poll to pass on. Throws if they cross.
    void report(std::int64_t lower_bound, std::int64_t count);
    /// Records an estimate for the progress line, or that there is none.
    void expect(std::optional<double> seconds_left);

    /// For `Options::on_better`: `best` gives the best answer so far, replayed, or nothing if it has none to give now.
    /// Polls call it on the caller's thread while others search, once `report` has had a lower count. Null ends that.
    void show_with(std::function<std::optional<Result>()> best) { best_ = std::move(best); }

    /// Runs work(0) to work(workers - 1) at once, the first on this thread, and polls until all have ended.
    /// If one throws, the others are stopped and the exception is thrown again here.
    /// One of several that runs out of memory stops the watch instead.
    /// Where threads cannot be had, the remaining workers run one after another.
    void run_workers(int workers, const std::function<void(int worker)>& work);

private:
    using Clock = std::chrono::steady_clock;

    void pass_on_progress(Clock::time_point now);
    void pass_on_better(Clock::time_point now);

    const Options* options_;
    int threads_;
    std::uint64_t memory_limit_;
    std::thread::id owner_ = std::this_thread::get_id();
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_progress_ = start_;
    std::atomic<StopReason> reason_ = StopReason::none;
    std::mutex bounds_mutex_;
    Progress bounds_;
    bool has_bounds_ = false;
    bool bounds_changed_ = false;
    std::function<std::optional<Result>()> best_;
    Clock::time_point next_showing_ = start_;
    std::int64_t shown_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace fewest
