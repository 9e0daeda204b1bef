#include "core/watch.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <new>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/ensure.hpp"
#include "core/memory.hpp"

namespace fewest {
namespace {

#ifdef __EMSCRIPTEN__
constexpr int most_threads = 1;
#else
constexpr int most_threads = 1024;
#endif

std::uint64_t memory_limit_of(const Options& options) {
    if (options.memory_limit) return *options.memory_limit;
    static const std::uint64_t limit = default_memory_limit();
    return limit;
}

}  // namespace

void require_valid(const Options& options) {
    if (options.threads < 1) throw std::invalid_argument("the number of threads must be at least 1");
    if (options.time_limit && !(options.time_limit->count() >= 0)) {
        throw std::invalid_argument("the time limit must be a number of seconds from 0 up");
    }
}

void require_valid(const OptimaOptions& options) {
    if (options.within < 0) throw std::invalid_argument("within cannot be negative");
    if (options.list < 0 || options.sample < 0) throw std::invalid_argument("list and sample cannot be negative");
    if (options.list > 0 && options.sample > 0) throw std::invalid_argument("list and sample exclude each other");
}

Watch::Watch(const Options& options)
    : options_(&options), threads_(std::min(options.threads, most_threads)), memory_limit_(memory_limit_of(options)) {
    require_valid(options);
}

bool Watch::poll() {
    if (stopped()) return true;
    const Clock::time_point now = Clock::now();
    if (options_->time_limit && now - start_ >= *options_->time_limit) stop(StopReason::time_limit);
    if (std::this_thread::get_id() == owner_) {
        if (options_->progress) pass_on_progress(now);
        if (options_->on_better && best_ && now >= next_showing_) pass_on_better(now);
        if (options_->stop && options_->stop()) stop(StopReason::requested);
    }
    return stopped();
}

void Watch::stop(StopReason reason) noexcept {
    StopReason running = StopReason::none;
    reason_.compare_exchange_strong(running, reason);
}

StopReason Watch::reason_for(Ending ending) const noexcept {
    if (ending == Ending::finished) return StopReason::none;
    if (stopped()) return reason();
    return ending == Ending::out_of_memory ? StopReason::memory_limit : StopReason::out_of_reach;
}

void Watch::expect(std::optional<double> seconds_left) {
    const std::lock_guard lock(bounds_mutex_);
    bounds_.time_left.reset();
    if (seconds_left) bounds_.time_left.emplace(*seconds_left);
}

void Watch::report(std::int64_t lower_bound, std::int64_t count) {
    const std::lock_guard lock(bounds_mutex_);
    if (has_bounds_ && lower_bound <= bounds_.lower_bound && count >= bounds_.count) return;
    bounds_.lower_bound = std::max(bounds_.lower_bound, lower_bound);
    bounds_.count = has_bounds_ ? std::min(bounds_.count, count) : count;
    ensure(bounds_.lower_bound <= bounds_.count, "a bound that passes a solution");
    has_bounds_ = bounds_changed_ = true;
}

void Watch::pass_on_progress(Clock::time_point now) {
    Progress bounds;
    {
        const std::lock_guard lock(bounds_mutex_);
        const bool due = has_bounds_ && now - last_progress_ >= std::chrono::milliseconds(100);
        if (!std::exchange(bounds_changed_, false) && !due) return;
        bounds = bounds_;
    }
    last_progress_ = now;
    options_->progress(bounds);
}

void Watch::pass_on_better(Clock::time_point now) {
    {
        const std::lock_guard lock(bounds_mutex_);
        if (!has_bounds_ || bounds_.count >= shown_) return;
    }
    const std::optional<Result> best = best_();
    if (best && best->cost.value_or(best->count) < shown_) {
        shown_ = best->cost.value_or(best->count);
        options_->on_better(*best);
    }
    // The replay of a huge board must not take the search's time.
    const Clock::time_point after = Clock::now();
    next_showing_ = after + std::max<Clock::duration>(std::chrono::milliseconds(100), 10 * (after - now));
}

void Watch::run_workers(int workers, const std::function<void(int)>& work) {
    if (workers <= 1) {
        work(0);
        return;
    }
    std::mutex mutex;
    std::condition_variable one_ended;
    std::size_t ended = 0;
    std::exception_ptr failure;
    const auto guarded = [&](const auto& step) {
        try {
            step();
        } catch (const std::bad_alloc&) {
            stop(StopReason::memory_limit);
        } catch (...) {
            stop(StopReason::requested);
            const std::lock_guard lock(mutex);
            if (!failure) failure = std::current_exception();
        }
    };

    std::vector<std::thread> threads;
    threads.reserve(static_cast<std::size_t>(workers));
    int worker = 1;
    for (; worker < std::min(workers, most_threads); ++worker) {
        try {
            threads.emplace_back([&, worker] {
                guarded([&] { work(worker); });
                const std::lock_guard lock(mutex);
                ++ended;
                one_ended.notify_one();
            });
        } catch (const std::exception&) {  // No thread, or no memory for one.
            break;
        }
    }
    guarded([&] { work(0); });
    for (; worker < workers; ++worker) guarded([&] { work(worker); });

    const auto all_ended = [&] {
        std::unique_lock lock(mutex);
        return one_ended.wait_for(lock, std::chrono::milliseconds(10), [&] { return ended == threads.size(); });
    };
    while (!all_ended()) guarded([&] { poll(); });
    for (std::thread& thread : threads) thread.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace fewest
