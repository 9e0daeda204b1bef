// Ctrl-C, SIGTERM and SIGHUP. Each ends the program at once, unless there are answers to print first; a second one
// always does.
#pragma once

#include <string>

namespace fewest::cli {

/// Also turns a broken pipe and a file size limit from signals into failed writes.
void handle_signals();

/// Whether one is waiting to be obeyed.
bool interrupted() noexcept;
/// Ends the program by that signal, so that a shell sees it and leaves its loop.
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

/// While this lives, a signal that ends the program deletes the file.
class DeleteOnSignal {
public:
    explicit DeleteOnSignal(std::string path);
    DeleteOnSignal(const DeleteOnSignal&) = delete;
    DeleteOnSignal& operator=(const DeleteOnSignal&) = delete;
    ~DeleteOnSignal();

private:
    friend void end_interrupted() noexcept;

    std::string path_;
    const DeleteOnSignal* outer_;
};

}  // namespace fewest::cli
