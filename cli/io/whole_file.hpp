// Writing a file so that it appears whole or not at all.
#pragma once

#include <functional>
#include <string>

#include "io/output.hpp"

namespace fewest::cli {

/// Lets `fill` write beside `path`, then renames. Any earlier file survives a failure or a signal. Throws Failure.
void write_whole_file(const std::string& path, const std::function<void(Output&)>& fill);

}  // namespace fewest::cli
