// Solving one board with someone waiting: Ctrl-C, the progress line, and the reason for a stop.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <fewest/fewest.hpp>

#include "io/interrupt.hpp"

namespace fewest::cli {

/// A small board costs no clock reading and no system call unless its search starts to poll.
class Search {
public:
    explicit Search(Options limits);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    ~Search() { erase_progress(); }

    template <class Board>
    Result run(const Board& board, std::int64_t number) {
        number_ = number;
        start_.reset();
        // The first solution of a large board takes a while, and nothing polls meanwhile.
        if (std::int64_t{board.rows()} * board.columns() > largest_quick_board) start_large_board();
        Result result = solve(board, options_);
        if (progress_width_ != 0) erase_progress();
        return result;
    }

    /// Says on standard error why the latest board has no proof.
    void explain_stop(StopReason reason) const;

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::int64_t largest_quick_board = 1024;

    void start_large_board();
    bool poll();
    void show_progress(const Progress& bounds);
    void erase_progress() noexcept;

    OnInterrupt print_before_ending_{OnInterrupt::wait};
    Options options_;
    std::int64_t number_ = 0;
    std::optional<Clock::time_point> start_;
    Clock::time_point last_flush_;
    Clock::time_point last_progress_;
    std::size_t progress_width_ = 0;
};

}  // namespace fewest::cli
