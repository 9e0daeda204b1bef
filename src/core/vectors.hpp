// Chooses among the versions of a function that Highway compiles, one for each instruction set.
// Highway's own choice lives in its shared library, whose timer takes 4.5 ms to load: more than most boards take.
#pragma once

#include <cstdint>

#include "core/tunable.hpp"

namespace fewest {

enum class VectorLevel : std::uint8_t { baseline, sse4, avx2, avx512 };

/// Tests lower this to reach the other versions.
inline Tunable<VectorLevel> highest_vector_level{VectorLevel::avx512};

VectorLevel detect_vector_level() noexcept;

inline VectorLevel vector_level() noexcept {
    static const VectorLevel supported = detect_vector_level();
    return supported < highest_vector_level() ? supported : highest_vector_level();
}

/// A version that was not compiled is null.
template <class Function>
Function* best_version(Function* baseline, std::type_identity_t<Function>* sse4, std::type_identity_t<Function>* avx2,
                       std::type_identity_t<Function>* avx512) noexcept {
    const VectorLevel level = vector_level();
    if (avx512 != nullptr && level >= VectorLevel::avx512) return avx512;
    if (avx2 != nullptr && level >= VectorLevel::avx2) return avx2;
    return sse4 != nullptr && level >= VectorLevel::sse4 ? sse4 : baseline;
}

}  // namespace fewest

/// For a function in HWY_NAMESPACE, after <hwy/highway.h>: FEWEST_BEST_VERSION(name)(arguments).
#define FEWEST_BEST_VERSION(name)                                                                    \
    ::fewest::best_version(&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), \
                           HWY_CHOOSE_AVX3(name))
