// What the methods share while they look for the lightest word of one coset: the best so far, and the bound.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>
#include <utility>

#include "core/watch.hpp"
#include "gf2/coset.hpp"

namespace fewest::gf2 {

struct Standing {
    /// Starts from the known word.
    explicit Standing(const Coset& coset) : choice(words_for(coset.dimension())), weight(coset.weigh(choice)) {}

    /// The lightest word found.
    Bits choice;
    std::int64_t weight;
    /// No word weighs less.
    std::int64_t lower_bound = 0;
};

class Search {
public:
    /// Words that weigh `cutoff` or more are of no interest. `on_change` may read the standing, on any thread.
    Search(const Coset& coset, Standing& standing, Watch& watch,
           std::int64_t cutoff = std::numeric_limits<std::int64_t>::max(), std::function<void()> on_change = nullptr)
        : coset_(&coset),
          standing_(&standing),
          watch_(&watch),
          target_(std::min(standing.weight, cutoff)),
          on_change_(std::move(on_change)) {}

    [[nodiscard]] const Coset& coset() const noexcept { return *coset_; }
    [[nodiscard]] Watch& watch() const noexcept { return *watch_; }
    /// Not for use while workers run.
    [[nodiscard]] const Standing& standing() const noexcept { return *standing_; }

    /// Only words below this weight matter. It never rises.
    [[nodiscard]] std::int64_t target() const noexcept { return target_.load(std::memory_order_relaxed); }
    [[nodiscard]] bool settled() const noexcept { return standing_->lower_bound >= target(); }
    /// Whether to end now, with a proof or without. It polls the watch.
    bool over() { return settled() || watch_->poll(); }

    void offer(std::int64_t weight, BitsView choice) {
        const std::lock_guard lock(mutex_);
        if (weight >= standing_->weight) return;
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
    const Coset* coset_;
    Standing* standing_;
    Watch* watch_;
    std::atomic<std::int64_t> target_;
    std::function<void()> on_change_;
    std::mutex mutex_;
};

}  // namespace fewest::gf2
