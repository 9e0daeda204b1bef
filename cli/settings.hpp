// What the command line asks for, and the commands that it can name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/fewest.hpp>

#include "failure.hpp"

namespace fewest::cli {

struct Size {
    int rows = 1;
    int columns = 1;
};

struct Settings {
    Exit (*command)(const Settings&) = nullptr;
    /// The boards to solve or check, or the shape for `generate` and `size`. "-" is standard input.
    std::vector<std::string> files;
    std::string answers;

    bool show = false;
    bool json = false;
    std::optional<std::string> picture;
    Options limits;

    bool strict = false;
    bool wrap = false;
    taps::Pattern pattern;
    std::string goal = "white";
    std::string lit;
    std::string holes;
    std::optional<removals::Square> piece;

    std::optional<Size> size;
    std::int64_t par = 0;
    std::int64_t pieces = 0;
    std::string kinds = removals::GenerateOptions{}.kinds;
    std::int64_t count = 1;
    std::uint64_t seed = 0;
};

/// Nothing if the line asked only for help or the version, which are then printed. Throws Failure.
std::optional<Settings> read_arguments(int count, const char* const* arguments);

Exit run_taps(const Settings& settings);
Exit run_removals(const Settings& settings);
Exit run_check_taps(const Settings& settings);
Exit run_check_removals(const Settings& settings);
Exit run_generate_taps(const Settings& settings);
Exit run_generate_removals(const Settings& settings);
Exit run_size(const Settings& settings);

}  // namespace fewest::cli
