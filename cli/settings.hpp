// What the command line asks for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fewest/request.hpp>

#include "failure.hpp"

namespace fewest::cli {

struct Settings {
    Exit (*command)(const Settings&) = nullptr;
    /// Which of the two requests counts. `limits` are that one's.
    bool of_taps = true;
    taps::Request taps_request;
    removals::Request removals_request;
    Options limits;

    /// The boards to read, or the shape for `generate` and `size`. "-" is standard input.
    std::vector<std::string> files;
    std::optional<std::string> answers;
    /// Files that become part of the request.
    std::optional<std::string> goal_file;
    std::optional<std::string> weights_file;

    bool show = false;
    bool json = false;
    bool hide_solution = false;
    std::optional<std::string> picture;
    std::optional<std::string> proof;
};

/// Nothing if the line asked only for help or the version, which are then printed. Throws Failure.
std::optional<Settings> read_arguments(int count, const char* const* arguments);

}  // namespace fewest::cli
