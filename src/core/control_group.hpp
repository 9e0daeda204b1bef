// The limits of a container: the least of this process's control group and those above it, in version 1 or 2.
// `root` goes before /proc and /sys, for tests.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace fewest {

std::optional<std::uint64_t> control_group_memory(const std::string& root = "");

/// The quota of processor time as a number of cores, rounded up.
std::optional<std::uint64_t> control_group_cores(const std::string& root = "");

}  // namespace fewest
