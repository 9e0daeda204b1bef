#include "core/memory.hpp"

#include <algorithm>
#include <fstream>

#if __has_include(<sys/resource.h>) && !defined(__EMSCRIPTEN__)
#define FEWEST_ASKS_THE_SYSTEM
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace fewest {

std::optional<std::uint64_t> control_group_memory(const std::string& root) {
    std::optional<std::uint64_t> least;
    const auto read_upwards = [&](const char* mount, std::string group, const char* file) {
        for (;; group.resize(group.rfind('/'))) {
            std::string path = root;
            path.append(mount).append(group).append(file);
            // "max" is no number, and so no limit.
            if (std::uint64_t limit = 0; std::ifstream(path) >> limit) least = std::min(least.value_or(limit), limit);
            if (group.find('/') == std::string::npos) return;
        }
    };
    // Each line is "number:controllers:group". Version 2 names no controllers.
    std::ifstream groups(root + "/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const std::size_t first = line.find(':');
        const std::size_t second = line.find(':', first + 1);
        if (second == std::string::npos) continue;
        const std::string controllers = line.substr(first + 1, second - first - 1);
        if (controllers.empty()) {
            read_upwards("/sys/fs/cgroup", line.substr(second + 1), "/memory.max");
        } else if (controllers.find("memory") != std::string::npos) {
            read_upwards("/sys/fs/cgroup/memory", line.substr(second + 1), "/memory.limit_in_bytes");
        }
    }
    return least;
}

std::uint64_t default_memory_limit() {
    std::uint64_t memory = std::uint64_t{2} << 30U;
#ifdef FEWEST_ASKS_THE_SYSTEM
    if (const auto pages = sysconf(_SC_PHYS_PAGES); pages > 0 && sizeof(void*) >= 8) {
        memory = static_cast<std::uint64_t>(pages) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    }
    memory = std::min(memory, control_group_memory().value_or(memory));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
            memory = std::min<std::uint64_t>(memory, limit.rlim_cur);
        }
    }
#endif
    return memory / 2;
}

}  // namespace fewest
