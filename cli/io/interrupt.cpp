#include "io/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>

#include "failure.hpp"

namespace fewest::cli {
namespace {

// `timeout` and the like send one interrupt twice, to the process and to its group. No finger is this quick.
constexpr std::int64_t echo_milliseconds = 20;
constexpr std::int64_t never = -1;

std::atomic<std::int64_t> first_interrupt = never;
std::atomic<OnInterrupt::Action> interrupt_action = OnInterrupt::end;
std::atomic<const char*> unfinished_file = nullptr;

void delete_unfinished_file() {
    if (const char* path = unfinished_file.load()) unlink(path);
}

[[noreturn]] void end_interrupted() {
    delete_unfinished_file();
    _exit(static_cast<int>(Exit::interrupted));
}

void on_interrupt(int /*signal*/) {
    timespec clock{};
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const std::int64_t now = std::int64_t{clock.tv_sec} * 1000 + clock.tv_nsec / 1'000'000;
    std::int64_t first = never;
    const bool second = !first_interrupt.compare_exchange_strong(first, now) && now - first > echo_milliseconds;
    if (second || interrupt_action == OnInterrupt::end) end_interrupted();
}

void on_termination(int signal) {
    delete_unfinished_file();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

void handle_signals() {
    struct sigaction action{};
    action.sa_handler = on_interrupt;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    for (const int signal : {SIGTERM, SIGHUP}) {
        if (std::signal(signal, on_termination) == SIG_IGN) std::signal(signal, SIG_IGN);  // as under nohup
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() noexcept { return first_interrupt != never; }

OnInterrupt::OnInterrupt(Action action) noexcept : outer_(interrupt_action.exchange(action)) {
    if (action == end && interrupted()) end_interrupted();
}

OnInterrupt::~OnInterrupt() { interrupt_action = outer_; }

void delete_on_signal(const char* path) noexcept { unfinished_file = path; }

}  // namespace fewest::cli
