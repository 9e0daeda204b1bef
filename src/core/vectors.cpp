#include "core/vectors.hpp"

namespace fewest {

// Each level needs all the extensions that Highway allows the compiler for it.
VectorLevel detect_vector_level() noexcept {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("popcnt") || !__builtin_cpu_supports("pclmul") ||
        !__builtin_cpu_supports("aes")) {
        return VectorLevel::baseline;
    }
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2") ||
        !__builtin_cpu_supports("fma")) {
        return VectorLevel::sse4;
    }
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512vl") ||
        !__builtin_cpu_supports("avx512dq") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512cd")) {
        return VectorLevel::avx2;
    }
    return VectorLevel::avx512;
#else
    return VectorLevel::baseline;
#endif
}

}  // namespace fewest
