// Work on one board with someone waiting: signals, the progress line, and the reason for a stop.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <fewest/result.hpp>
#include <fewest/weights.hpp>

#include "io/interrupt.hpp"
#include "settings.hpp"

namespace fewest::cli {

/// A small board costs no clock reading and no system call unless its search starts to poll.
class Search {
public:
    explicit Search(const Settings& settings);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    ~Search() { erase_progress(); }

    /// Passes the limits and callbacks to `work`, which is about the board with this number.
    template <class Board, class Work>
    auto run(const Board& board, std::int64_t number, const Work& work) {
        begin(number);
        scale_ = board.weight_scale();
        // The first solution of a large board takes a while, and nothing polls meanwhile.
        if (timed_ || std::int64_t{board.rows()} * board.columns() > largest_quick_board) start_clock();
        auto outcome = work(options_);
        if (progress_width_ != 0) erase_progress();
        return outcome;
    }

    /// For work that goes on to another board.
    void begin(std::int64_t number) noexcept {
        number_ = number;
        start_.reset();
        time_left_.reset();
    }
    /// The limits for more work on the latest board, with the time that its search left.
    [[nodiscard]] Options remaining_limits() const;
    /// Says on standard error why the work on the latest board ended before its `aim`.
    void explain_stop(StopReason reason, std::string_view aim = "a proof") const;
    void erase_progress() noexcept;
    /// Says on standard error, after the answers so far, why a save has failed since the last call, if one has.
    void report_failed_save() {
        if (!save_failure_.empty()) note_save_failure();
    }
    [[nodiscard]] bool failed_to_save() const noexcept { return failed_to_save_; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::int64_t largest_quick_board = 1024;

    void start_clock();
    bool poll();
    void note_save_failure();
    void show_progress(const Progress& bounds);

    OnInterrupt print_before_ending_{OnInterrupt::wait};
    Options options_;
    bool timed_;
    bool generating_;
    bool on_terminal_;
    std::int64_t number_ = 0;
    WeightScale scale_;
    std::optional<Clock::time_point> start_;
    std::optional<std::chrono::duration<double>> time_left_;
    Clock::time_point last_flush_;
    Clock::time_point last_progress_;
    std::size_t progress_width_ = 0;
    std::string save_failure_;
    bool failed_to_save_ = false;
};

}  // namespace fewest::cli
