// Ctrl-C, SIGTERM and SIGHUP. Each ends the program at once, unless there are answers to print first; a second one
// always does.
#pragma once

namespace fewest::cli {

/// Also turns a broken pipe and a file size limit from signals into failed writes.
void handle_signals();

/// Whether one is waiting to be obeyed.
bool interrupted() noexcept;
/// Ends the program as the signal asks: by that signal, so that a shell sees it and leaves its loop, or with code 130
/// for a SIGINT that another program sent.
[[noreturn]] void end_interrupted() noexcept;

/// While this lives, the first signal either waits for `interrupted` to be asked, or ends the program.
class OnInterrupt {
public:
    enum Action : bool { wait, end };
    explicit OnInterrupt(Action action) noexcept;
    OnInterrupt(const OnInterrupt&) = delete;
    OnInterrupt& operator=(const OnInterrupt&) = delete;
    ~OnInterrupt();

private:
    Action outer_;
};

/// Names the file to delete if a signal ends the program; null for none.
void delete_on_signal(const char* path) noexcept;

}  // namespace fewest::cli
