// Advisory locks, which the system drops however their process ends.
#pragma once

#include <cstdint>
#include <string>

namespace fewest {

enum class Lock : std::uint8_t {
    held,         ///< Until the descriptor is closed.
    taken,        ///< Another holds it, or has put another file at the path.
    unavailable,  ///< The file system has no locks.
};

/// Locks the file that was opened at `path`, without waiting.
[[nodiscard]] Lock lock_file(int descriptor, const std::string& path);

}  // namespace fewest
