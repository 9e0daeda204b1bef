#include "io/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "io/interrupt.hpp"
#include "io/output.hpp"
#include "io/text.hpp"

namespace fewest::cli {

std::string Input::name_of(const std::string& path) { return path == "-" ? "<stdin>" : printable(path); }

Input::Input(const std::string& path) : name_(name_of(path)) {
    if (path == "-") {
        if (isatty(STDIN_FILENO) != 0) note("fewest: reading from the keyboard; Ctrl-D ends the input");
        return;
    }
    standard_output().flush();
    const OnInterrupt waiting(OnInterrupt::end);
    descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) throw system_failure("read", name_);
    owns_descriptor_ = true;
}

Input::~Input() {
    if (owns_descriptor_) close(descriptor_);
}

std::size_t Input::read(std::span<char> buffer) {
    if (ahead_.empty()) return read_from_system(buffer);
    const std::size_t size = ahead_.copy(buffer.data(), buffer.size());
    ahead_.erase(0, size);
    return size;
}

bool Input::continues_with(std::string_view bytes) {
    while (ahead_.size() < bytes.size() && bytes.starts_with(ahead_) && !ended_) {
        std::array<char, 4096> more;
        ahead_.append(more.data(), read_from_system(more));
    }
    return ahead_.starts_with(bytes);
}

bool Input::ready() const {
    pollfd bytes{descriptor_, POLLIN, 0};
    return !ahead_.empty() || ended_ || poll(&bytes, 1, 0) > 0;
}

NoteHandler Input::notes() const {
    return
        [this](std::int64_t line, std::string_view text) { note(fmt::format("{}:{}: note: {}", name_, line, text)); };
}

std::size_t Input::read_from_system(std::span<char> buffer) {
    // A terminal reports its end once, and would wait again if asked again.
    if (ended_ || buffer.empty()) return 0;
    standard_output().flush();
    const OnInterrupt waiting(OnInterrupt::end);
    while (true) {
        if (const auto size = ::read(descriptor_, buffer.data(), buffer.size()); size >= 0) {
            ended_ = size == 0;
            return static_cast<std::size_t>(size);
        }
        if (errno != EAGAIN && errno != EINTR) throw system_failure("read", name_);
        pollfd bytes{descriptor_, POLLIN, 0};
        poll(&bytes, 1, -1);
    }
}

}  // namespace fewest::cli
