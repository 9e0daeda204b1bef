// How much memory this process may use.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace fewest {

/// The least limit of this process's control group and those above it, in version 1 or 2.
/// `root` goes before /proc and /sys, for tests.
std::optional<std::uint64_t> control_group_memory(const std::string& root = "");

/// Half of what the machine, its container and the address space allow, leaving room for the board and other programs.
std::uint64_t default_memory_limit();

}  // namespace fewest
