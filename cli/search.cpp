#include "search.hpp"

#include <unistd.h>

#include <algorithm>
#include <string>
#include <utility>

#include "io/output.hpp"

namespace fewest::cli {

using namespace std::chrono_literals;

Search::Search(Options limits) : options_(std::move(limits)) {
    options_.stop = [this] { return poll(); };
    if (isatty(STDERR_FILENO) != 0) options_.progress = [this](const Progress& bounds) { show_progress(bounds); };
}

void Search::start_large_board() {
    standard_output().flush();
    start_ = Clock::now();
}

bool Search::poll() {
    // Earlier answers must not wait behind a long search, nor cost a write each in a run of short ones.
    if (const Clock::time_point now = Clock::now(); now - last_flush_ >= 10ms) {
        standard_output().flush();
        last_flush_ = now;
    }
    return interrupted();
}

void Search::show_progress(const Progress& bounds) {
    const Clock::time_point now = Clock::now();
    if (!start_) start_ = now;
    if (now - *start_ < 1s || now - last_progress_ < 90ms) return;
    last_progress_ = now;
    std::string line = fmt::format("board {}: between {} and {} after {} s; Ctrl-C prints the best so far", number_,
                                   bounds.lower_bound, bounds.count, (now - *start_) / 1s);
    line.resize(std::max(line.size(), progress_width_), ' ');
    // A line that wraps could not be overwritten, and a terminal adds ^C to it.
    if (const int width = terminal_width(STDERR_FILENO); width > 3) {
        line.resize(std::min(line.size(), static_cast<std::size_t>(width) - 3));
    }
    progress_width_ = line.size();
    write_to_standard_error('\r' + line);
}

void Search::erase_progress() noexcept {
    if (progress_width_ == 0) return;
    write_to_standard_error(fmt::format("\r{:{}}\r", "", std::exchange(progress_width_, 0) + 2));
}

void Search::explain_stop(StopReason reason) const {
    const char* why = "no method can finish a proof on this board, so the search stopped by itself";
    if (reason == StopReason::time_limit) why = "the time limit came before a proof; raise --time-limit to go on";
    if (reason == StopReason::memory_limit) why = "a proof needs more memory than --memory-limit allows";
    if (reason == StopReason::requested) why = "interrupted before a proof";
    note(fmt::format("fewest: board {}: {}", number_, why));
}

}  // namespace fewest::cli
