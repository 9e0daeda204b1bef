// A checkpoint on disk: a title line, the format's version, the board's fingerprint, named pages and a checksum.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace fewest::tasks {

using Pages = std::map<std::string, std::string, std::less<>>;

/// Gives no pages if there is no such file.
/// Throws std::invalid_argument if it is damaged or is another board's, and std::system_error if it cannot be read.
[[nodiscard]] Pages read_checkpoint(const std::string& path, std::uint64_t board);

/// Writes a whole new file and renames it, so that a crash leaves the old one. Throws std::system_error.
void write_checkpoint(const std::string& path, std::uint64_t board, const Pages& pages);

}  // namespace fewest::tasks
