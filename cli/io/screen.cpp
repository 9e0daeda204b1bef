#include "io/screen.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

#include "io/text.hpp"

namespace fewest::cli {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

const TextStyle& screen_style() {
    static const TextStyle style = [] {
        const int width = terminal_width(STDOUT_FILENO);
        return TextStyle{
            width > 0 ? width : number_in<int>(environment("COLUMNS")).value_or(80),
            isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb"};
    }();
    return style;
}

int terminal_width(int descriptor) {
    winsize size{};
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

}  // namespace fewest::cli
