// How a run ends.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace fewest::cli {

enum class Exit : std::uint8_t { settled = 0, failed = 1, bad_input = 2, stopped = 3, interrupted = 130 };

/// Ends the run with this code. The message, unless it is empty, goes to standard error as it is.
class Failure : public std::runtime_error {
public:
    Failure(Exit code, const std::string& message) : std::runtime_error(message), code_(code) {}
    [[nodiscard]] Exit code() const noexcept { return code_; }

private:
    Exit code_;
};

inline Failure bad_usage(const std::string& message) { return {Exit::bad_input, "fewest: " + message}; }

}  // namespace fewest::cli
