#include "search.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "commands.hpp"
#include "io/output.hpp"
#include "io/screen.hpp"
#include "io/text.hpp"

namespace fewest::cli {

using namespace std::chrono_literals;

namespace {

std::string roughly(std::chrono::duration<double> time) {
    constexpr std::array<std::pair<double, std::string_view>, 4> units{
        {{31'557'600, "year"}, {86'400, "day"}, {3600, "hour"}, {60, "minute"}}};
    if (time.count() > 1e6 * units[0].first) return "millions of years";
    for (const auto& [seconds, name] : units) {
        if (time.count() >= 2 * seconds) return counted(std::llround(time.count() / seconds), name);
    }
    return fmt::format("{:.0f} s", std::ceil(time.count()));
}

}  // namespace

Search::Search(const Settings& settings)
    : options_(settings.limits),
      timed_(settings.proof && settings.limits.time_limit),
      generating_(settings.command == run_generate),
      on_terminal_(isatty(STDERR_FILENO) != 0) {
    options_.stop = [this] { return poll(); };
    options_.on_failed_save = [this](const std::system_error& error) {
        save_failure_ = error.what();
        failed_to_save_ = true;
    };
    options_.progress = [this](const Progress& bounds) {
        time_left_ = bounds.time_left;
        if (on_terminal_) show_progress(bounds);
    };
}

void Search::start_clock() {
    standard_output().flush();
    start_ = Clock::now();
}

Options Search::remaining_limits() const {
    Options limits = options_;
    limits.progress = nullptr;
    limits.checkpoint.clear();
    if (limits.time_limit && start_) {
        limits.time_limit = std::max<std::chrono::duration<double>>(*limits.time_limit - (Clock::now() - *start_), 0s);
    }
    return limits;
}

bool Search::poll() {
    // Earlier answers must not wait behind a long search, nor cost a write each in a run of short ones.
    if (const Clock::time_point now = Clock::now(); now - last_flush_ >= 10ms) {
        standard_output().flush();
        last_flush_ = now;
    }
    report_failed_save();
    return interrupted();
}

void Search::note_save_failure() {
    erase_progress();
    note("fewest: " + printable(std::exchange(save_failure_, {})));
}

void Search::show_progress(const Progress& bounds) {
    const Clock::time_point now = Clock::now();
    if (!start_) start_ = now;
    if (now - *start_ < 1s || now - last_progress_ < 90ms) return;
    last_progress_ = now;
    const std::string state = fmt::format(fmt::runtime(generating_ ? "at {} of par {}" : "between {} and {}"),
                                          cost_text(bounds.lower_bound, scale_), cost_text(bounds.count, scale_));
    std::string line = fmt::format(
        "board {}: {} after {} s{}; Ctrl-C prints the {} so far", number_, state, (now - *start_) / 1s,
        bounds.time_left ? ", about " + roughly(*bounds.time_left) + " left" : "", generating_ ? "boards" : "best");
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

// More time or memory may not help, so only an estimate from the search itself is offered.
void Search::explain_stop(StopReason reason, std::string_view aim) const {
    std::string why = fmt::format("no method can finish {} here, so the search stopped by itself", aim);
    if (reason == StopReason::time_limit) {
        why = fmt::format("the time limit came before {}{}", aim,
                          time_left_ ? ", with about " + roughly(*time_left_) + " of work left" : "");
    }
    if (reason == StopReason::memory_limit) {
        why = fmt::format("{} needs more memory than {}", aim,
                          options_.memory_limit ? "--memory-limit allows" : "there is");
    }
    if (reason == StopReason::requested) why = fmt::format("interrupted before {}", aim);
    note(fmt::format("fewest: board {}: {}", number_, why));
}

}  // namespace fewest::cli
