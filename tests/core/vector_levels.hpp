// Runs a check on each version of the vector code.
#pragma once

#include <gtest/gtest.h>

#include "core/vectors.hpp"

namespace fewest {

template <class Check>
void on_each_vector_level(Check check) {
    for (int level = static_cast<int>(detect_vector_level()); level >= 0; --level) {
        SCOPED_TRACE(::testing::Message() << "vector level " << level);
        const Retuned lowered(highest_vector_level, static_cast<VectorLevel>(level));
        check();
    }
}

}  // namespace fewest
