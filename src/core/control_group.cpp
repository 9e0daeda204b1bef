#include "core/control_group.hpp"

#include <algorithm>
#include <fstream>

namespace fewest {
namespace {

// `limit_in(folder, is_version_2)` gives 0 or less where a group has no limit.
template <class LimitIn>
std::optional<std::uint64_t> least_limit(const std::string& root, const std::string& controller, LimitIn limit_in) {
    std::optional<std::uint64_t> least;
    // Each line is "number:controllers:group". Version 2 names no controllers.
    std::ifstream groups(root + "/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const std::size_t first = line.find(':');
        const std::size_t second = line.find(':', first + 1);
        if (second == std::string::npos) continue;
        const std::string controllers = ',' + line.substr(first + 1, second - first - 1) + ',';
        const bool is_version_2 = controllers == ",,";
        if (!is_version_2 && controllers.find(',' + controller + ',') == std::string::npos) continue;
        const std::string mount = root + "/sys/fs/cgroup" + (is_version_2 ? "" : '/' + controller);
        for (std::string group = line.substr(second + 1);; group.resize(group.rfind('/'))) {
            if (const std::int64_t limit = limit_in(mount + group, is_version_2); limit > 0) {
                least = std::min<std::uint64_t>(least.value_or(limit), limit);
            }
            if (group.find('/') == std::string::npos) break;
        }
    }
    return least;
}

}  // namespace

// "max" is no number, and so reads as 0.
std::optional<std::uint64_t> control_group_memory(const std::string& root) {
    return least_limit(root, "memory", [](const std::string& folder, bool is_version_2) {
        std::int64_t bytes = 0;
        std::ifstream(folder + (is_version_2 ? "/memory.max" : "/memory.limit_in_bytes")) >> bytes;
        return bytes;
    });
}

std::optional<std::uint64_t> control_group_cores(const std::string& root) {
    return least_limit(root, "cpu", [](const std::string& folder, bool is_version_2) {
        std::int64_t quota = 0;
        std::int64_t period = 0;
        if (is_version_2) {
            std::ifstream(folder + "/cpu.max") >> quota >> period;
        } else {
            std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
            std::ifstream(folder + "/cpu.cfs_period_us") >> period;
        }
        return quota > 0 && period > 0 ? (quota - 1) / period + 1 : 0;
    });
}

}  // namespace fewest
