#include "core/memory.hpp"

#include <algorithm>

#include "core/control_group.hpp"

#if __has_include(<sys/resource.h>) && !defined(__EMSCRIPTEN__)
#define FEWEST_ASKS_THE_SYSTEM
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace fewest {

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
