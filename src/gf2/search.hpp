// What the methods share while they look for the lightest word of one coset: the best so far, and the bound.
// It knows a word only by the bits that name it, so src/modular uses it too.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>
#include <utility>

#include "core/ending.hpp"
#include "core/ensure.hpp"
#include "core/watch.hpp"
#include "gf2/algebra/bits.hpp"
#include "tasks/session.hpp"

namespace fewest::gf2 {

struct Standing {
    /// The lightest word found.
    Bits choice{};
    std::int64_t weight = 0;
    /// No word weighs less.
    std::int64_t lower_bound = 0;
};

/// The methods come in stages of rising cost. A caller with several cosets takes them all through one stage before the
/// next, since a cheap result for one may spare another the dear methods.
enum class Stage : std::uint8_t {
    quick,     ///< Exact methods that take milliseconds, beyond reading the coset.
    sparse,    ///< Methods that settle very light words at once.
    thorough,  ///< Exact methods that may take minutes; failing those, a brief improvement.
    further,   ///< One of the rounds of improvement that use up a time limit.
};

class Search {
public:
    using Collect = std::function<void(std::int64_t weight, BitsView choice)>;

    /// Words that weigh `cutoff` or more are of no interest. `on_change` may read the standing, on any thread.
    Search(Standing& standing, Watch& watch, std::int64_t cutoff = std::numeric_limits<std::int64_t>::max(),
           std::function<void()> on_change = nullptr)
        : standing_(&standing),
          watch_(&watch),
          target_(std::min(standing.weight, cutoff)),
          on_change_(std::move(on_change)) {}

    /// Keeps the target where it is, and passes on every word below it, one at a time.
    void collect_with(Collect collect) { collect_ = std::move(collect); }
    [[nodiscard]] bool collects() const noexcept { return collect_ != nullptr; }
    /// Makes the method end as if it had finished, for a collector that wants no more.
    void abandon() noexcept { target_.store(0, std::memory_order_relaxed); }

    /// Whoever holds this mutex may read the standing while workers run.
    void share(std::mutex& mutex) noexcept { mutex_ = &mutex; }

    /// Long methods keep their work on pages below this one, and send tasks to its session's cluster.
    void record_in(tasks::Journal journal) { journal_ = std::move(journal); }
    [[nodiscard]] const tasks::Journal& journal() const noexcept { return journal_; }
    /// Whether work that passed over the words from this weight up need not be done again.
    [[nodiscard]] bool may_resume_from(std::int64_t old_target) const noexcept { return target() <= old_target; }

    /// Each round of `Stage::further` has another number, from 1, which seeds its draws.
    void set_round(std::uint64_t round) noexcept { round_ = round; }
    [[nodiscard]] std::uint64_t round() const noexcept { return round_; }

    [[nodiscard]] Watch& watch() const noexcept { return *watch_; }
    /// Not for use while workers run.
    [[nodiscard]] const Standing& standing() const noexcept { return *standing_; }

    /// Only words below this weight matter. It never rises.
    [[nodiscard]] std::int64_t target() const noexcept { return target_.load(std::memory_order_relaxed); }
    [[nodiscard]] bool settled() const noexcept { return standing_->lower_bound >= target(); }
    /// Whether to end now, with a proof or without. It polls the watch.
    bool over() { return settled() || watch_->poll(); }
    /// How a method that returns now has ended: `otherwise`, unless the search is over.
    [[nodiscard]] Ending ending(Ending otherwise = Ending::out_of_reach) const noexcept {
        return settled() ? Ending::finished : watch_->stopped() ? Ending::stopped : otherwise;
    }

    void offer(std::int64_t weight, BitsView choice) {
        const std::lock_guard lock(*mutex_);
        if (weight >= standing_->weight) return;
        if (collect_) {
            collect_(weight, choice);
            return;
        }
        ensure(weight >= standing_->lower_bound, "a bound that passes a solution");
        standing_->choice.assign(choice.begin(), choice.end());
        standing_->weight = weight;
        target_.store(std::min(target(), weight), std::memory_order_relaxed);
        if (on_change_) on_change_();
    }

    /// Records that every word below both `bound` and the target has been offered. Not for use while workers run.
    void prove(std::int64_t bound) {
        bound = std::min(bound, target());
        if (bound <= standing_->lower_bound) return;
        standing_->lower_bound = bound;
        if (on_change_) on_change_();
    }
    void prove_all() { prove(target()); }

private:
    Standing* standing_;
    Watch* watch_;
    std::atomic<std::int64_t> target_;
    std::function<void()> on_change_;
    Collect collect_;
    std::uint64_t round_ = 0;
    tasks::Journal journal_;
    std::mutex own_mutex_;
    std::mutex* mutex_ = &own_mutex_;
};

}  // namespace fewest::gf2
