// Exact counts of any size.
#pragma once

// Boost 1.74 would otherwise use std::unary_function, which libc++ has dropped.
#include <boost/config.hpp>
#ifndef BOOST_NO_CXX98_FUNCTION_BASE
#define BOOST_NO_CXX98_FUNCTION_BASE
#endif
#include <boost/multiprecision/cpp_int.hpp>

#include "core/random.hpp"

namespace fewest {

using BigCount = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// A number from 0 to bound - 1, for a positive bound, with no bias: a draw that is too large is made again.
inline BigCount uniform_below(const BigCount& bound, Random& random) {
    const auto bits = static_cast<unsigned>(boost::multiprecision::msb(bound)) + 1;
    for (;;) {
        BigCount drawn = random.next() >> (63 - (bits - 1) % 64);
        for (unsigned word = 0; word < (bits - 1) / 64; ++word) {
            drawn <<= 64U;
            drawn += random.next();
        }
        if (drawn < bound) return drawn;
    }
}

}  // namespace fewest
