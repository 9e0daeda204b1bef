#include "io/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

#include "io/text.hpp"

namespace fewest::cli {
namespace {

bool write_all(int descriptor, std::string_view text) noexcept {
    while (!text.empty()) {
        if (const auto written = ::write(descriptor, text.data(), text.size()); written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {
            pollfd room{descriptor, POLLOUT, 0};
            poll(&room, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

}  // namespace

void Output::write_in_parts(std::string_view text) {
    while (!text.empty()) {
        if (used_ == buffer_.size()) flush();
        const std::size_t part = text.copy(buffer_.data() + used_, buffer_.size() - used_);
        used_ += part;
        text.remove_prefix(part);
    }
}

void Output::flush() {
    if (write_all(descriptor_, {buffer_.data(), std::exchange(used_, 0)})) return;
    // A reader that has left, such as `head`, wants no message.
    throw errno == EPIPE ? Failure(Exit::failed, "") : system_failure("write", name_);
}

Output& standard_output() {
    static Output output(STDOUT_FILENO, "to standard output");
    return output;
}

void write_to_standard_error(std::string_view text) noexcept { write_all(STDERR_FILENO, text); }

void note(const std::string& message) {
    standard_output().flush();
    write_to_standard_error(message + '\n');
}

Failure system_failure(std::string_view action, std::string_view name) {
    const char* reason = std::strerror(errno);
    return {Exit::failed, fmt::format("fewest: cannot {} {}: {}", action, printable(name), reason)};
}

}  // namespace fewest::cli
