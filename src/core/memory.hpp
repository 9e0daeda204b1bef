// How much memory this process may use.
#pragma once

#include <cstdint>

namespace fewest {

/// Half of what the machine, its container and the address space allow, leaving room for the board and other programs.
std::uint64_t default_memory_limit();

}  // namespace fewest
