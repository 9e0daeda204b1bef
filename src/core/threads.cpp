// How many cores this process may use.
#include <sched.h>

#include <algorithm>
#include <thread>

#include <fewest/result.hpp>

#include "core/control_group.hpp"

namespace fewest {

int default_threads() {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    std::uint64_t cores = std::max(1U, std::thread::hardware_concurrency());
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
    static const std::optional<std::uint64_t> quota = control_group_cores();
    return static_cast<int>(std::min(cores, quota.value_or(cores)));
#endif
}

}  // namespace fewest
