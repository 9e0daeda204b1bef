#include "io/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>
#include <utility>

namespace fewest::cli {
namespace {

// `timeout` and the like send one interrupt twice, to the process and to its group. No finger is this quick.
constexpr std::int64_t echo_milliseconds = 20;
constexpr std::int64_t never = -1;

std::atomic<std::int64_t> first_interrupt = never;
std::atomic<OnInterrupt::Action> interrupt_action = OnInterrupt::end;
std::atomic<const DeleteOnSignal*> unfinished_files = nullptr;

std::atomic<int> fatal_signal = SIGINT;

void on_interrupt(int signal) {
    fatal_signal = signal;
    timespec clock{};
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const std::int64_t now = std::int64_t{clock.tv_sec} * 1000 + clock.tv_nsec / 1'000'000;
    std::int64_t first = never;
    const bool second = !first_interrupt.compare_exchange_strong(first, now) && now - first > echo_milliseconds;
    if (second || interrupt_action == OnInterrupt::end) end_interrupted();
}

}  // namespace

void handle_signals() {
    struct sigaction action{};
    action.sa_handler = on_interrupt;
    action.sa_flags = SA_RESTART | SA_NODEFER;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, or in the background of a script, some are ignored from the start.
        struct sigaction before{};
        if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signal, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() noexcept { return first_interrupt != never; }

void end_interrupted() noexcept {
    for (const DeleteOnSignal* file = unfinished_files; file != nullptr; file = file->outer_)
        unlink(file->path_.c_str());
    const int signal = fatal_signal;
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    // The first process of a container outlives its own signals.
    _exit(128 + signal);
}

OnInterrupt::OnInterrupt(Action action) noexcept : outer_(interrupt_action.exchange(action)) {
    if (action == end && interrupted()) end_interrupted();
}

OnInterrupt::~OnInterrupt() { interrupt_action = outer_; }

DeleteOnSignal::DeleteOnSignal(std::string path) : path_(std::move(path)), outer_(unfinished_files) {
    unfinished_files = this;
}

DeleteOnSignal::~DeleteOnSignal() { unfinished_files = outer_; }

}  // namespace fewest::cli
