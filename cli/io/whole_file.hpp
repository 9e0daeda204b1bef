// The files that a run writes: each appears whole, and none replaces an input or another output.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/input.hpp>

namespace fewest::cli {

/// Any earlier file survives a failure or a signal, and no draft is left. Throws std::system_error.
void write_whole_file(const std::string& path, const std::function<void(const Sink&)>& fill);

class OutputNames {
public:
    /// "-" is standard input.
    explicit OutputNames(const std::vector<std::string>& inputs);

    /// Call it before the work whose outcome goes to `path`. Throws if that is in other use or cannot be written.
    void claim(std::string_view option, const std::string& path);

private:
    /// What each file is used as, by its device and inode, and by the place where an output will appear.
    std::map<std::string, std::string> uses_;
};

}  // namespace fewest::cli
