// What the command line asks for, and the commands that it can name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fewest/request.hpp>

#include "failure.hpp"

namespace fewest::cli {

/// The squares from `first` to `last` a side.
struct SizeRange {
    int first = 1;
    int last = 1;
};

struct Settings {
    Exit (*command)(const Settings&) = nullptr;
    /// Which of the two `*_reading` and `*_making` below count.
    bool of_taps = true;
    /// The boards to read, or the shape for `generate` and `size`. "-" is standard input.
    std::vector<std::string> files;

    taps::ReadOptions taps_reading;
    removals::ReadOptions removals_reading;
    /// Files that become part of those.
    std::optional<std::string> goal_file;
    std::optional<std::string> weights_file;
    Options limits;

    bool show = false;
    bool json = false;
    bool hide_solution = false;
    std::optional<std::string> picture;
    std::optional<std::string> proof;

    std::optional<std::string> answers;
    bool prove = false;
    OptimaOptions optima;
    std::string export_format;

    /// In place of a file, for `generate` and `size`.
    std::optional<Size> shape_size;
    std::optional<SizeRange> size_range;
    taps::GenerateOptions taps_making;
    removals::GenerateOptions removals_making;
};

/// Nothing if the line asked only for help or the version, which are then printed. Throws Failure.
std::optional<Settings> read_arguments(int count, const char* const* arguments);

Exit run_solve(const Settings& settings);
Exit run_optima(const Settings& settings);
Exit run_check(const Settings& settings);
Exit run_generate(const Settings& settings);
Exit run_size(const Settings& settings);
Exit run_export(const Settings& settings);

}  // namespace fewest::cli
