#include "io/output.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <iterator>

#include "io/text.hpp"

namespace fewest::cli {
namespace {

constexpr auto text_of_byte = [] {
    std::array<std::array<char, 8>, 256> texts{};
    for (std::size_t byte = 0; byte < texts.size(); ++byte) {
        for (std::size_t bit = 0; bit < 8; ++bit) texts[byte][bit] = ((byte >> bit) & 1U) != 0 ? 'X' : '.';
    }
    return texts;
}();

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

void Output::print_formatted(fmt::string_view format, fmt::format_args values) {
    fmt::memory_buffer text;
    fmt::vformat_to(std::back_inserter(text), format, values);
    write({text.data(), text.size()});
}

void Output::write_row(const Grid& grid, int row) {
    auto left = static_cast<std::size_t>(grid.columns());
    for (const std::uint64_t word : grid.row_bits(row)) {
        if (buffer_.size() - used_ < 64) flush();
        for (std::size_t bit = 0; bit < 64; bit += 8) {
            std::memcpy(buffer_.data() + used_ + bit, text_of_byte[(word >> bit) & 0xFFU].data(), 8);
        }
        const std::size_t squares = std::min<std::size_t>(left, 64);
        used_ += squares;
        left -= squares;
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

int terminal_width(int descriptor) {
    winsize size{};
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

}  // namespace fewest::cli
